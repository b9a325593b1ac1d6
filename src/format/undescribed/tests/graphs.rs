//! Trees and graphs, which are valid only while their indices agree.

use super::reader::require;
use super::*;

/// The distance of each vertex from the first, if all are reached.
fn depths<const N: usize>(vertices: RangeInclusive<i64>, edges: &[[i64; N]]) -> Option<Vec<usize>> {
    let mut reached = vec![(*vertices.start(), 0)];
    for next in 0..vertices.count() {
        let &(vertex, depth) = reached.get(next)?;
        for edge in edges.iter().filter(|edge| edge[..2].contains(&vertex)) {
            let other = edge[0] + edge[1] - vertex;
            if reached.iter().all(|&(seen, _)| seen != other) {
                reached.push((other, depth + 1));
            }
        }
    }
    Some(reached.into_iter().map(|(_, depth)| depth).collect())
}

fn tree(rng: &mut Rng, vertices: RangeInclusive<i64>) -> Vec<[i64; 2]> {
    let labels = shuffled(rng, vertices);
    (1..labels.len()).map(|at| [labels[rng.random_range(0..at)], labels[at]]).collect()
}

#[test]
fn a_tree_stays_a_tree() {
    let judge: Judge = |input| {
        let [n] = input.ints(1..=100)?;
        let edges = input.times(n - 1, |input| input.ints::<2>(1..=n))?;
        depths(1..=n, &edges)?;
        Some((1..=n).any(|vertex| edges.iter().filter(|edge| edge.contains(&vertex)).count() >= 3))
    };
    reaches("4\n1 2\n1 3\n1 4\n", 2000, judge, |rng| {
        "80\n".to_owned() + &tree(rng, 1..=80).into_iter().map(line).collect::<String>()
    });
}

#[test]
fn a_tree_numbered_from_zero_keeps_its_values_and_queries() {
    let judge: Judge = |input| {
        let [n, q] = input.ints(1..=100)?;
        let values = input.array(n, 0..=999)?;
        depths(0..=n - 1, &input.times(n - 1, |input| input.ints::<2>(0..=n - 1))?)?;
        let queries = input.times(q, |input| input.ints(0..=n - 1))?;
        Some(queries.iter().any(|&[u, v]| values[u as usize] > 800 && u < v))
    };
    reaches("2 1\n801 0\n0 1\n0 1\n", 6500, judge, |rng| {
        let edges: String = tree(rng, 0..=59).into_iter().map(line).collect();
        format!("60 20\n{}{edges}{}", numbers(rng, 60, 0..=999), times(20, |_| numbers(rng, 2, 0..=59)))
    });
}

#[test]
fn an_array_of_parents_stays_a_tree() {
    let judge: Judge = |input| {
        let [n] = input.ints(2..=200)?;
        let mut depths = vec![0];
        for parent in input.array(n - 1, 1..=n)? {
            depths.push(depths.get(parent as usize - 1)? + 1);
        }
        Some(depths.contains(&4))
    };
    reaches("5\n1 2 3 4\n", 800, judge, |rng| {
        format!("150\n{}", line((1..150).map(|last| rng.random_range(1..=last))))
    });
}

#[test]
fn a_connected_graph_stays_connected_and_simple() {
    let judge: Judge = |input| {
        let [n, m] = input.ints(1..=200)?;
        let edges = input.times(m, |input| input.ints(1..=999).filter(|&[u, v, _]| u != v && u.max(v) <= n))?;
        let ends: Vec<_> = edges.iter().map(|&[u, v, _]| (u.min(v), u.max(v))).collect();
        require((1..ends.len()).all(|at| !ends[..at].contains(&ends[at])))?;
        depths(1..=n, &edges)?;
        Some(m >= n && edges.iter().any(|edge| edge[2] > 900))
    };
    reaches_one_like("3 3\n1 2 1\n1 3 1\n2 3 901\n", 6500, judge, |rng| {
        let labels = shuffled(rng, 1..=40);
        let edge = |at: i64| {
            line([labels[at as usize % 40], labels[(at + 1 + at / 40) as usize % 40], rng.random_range(1..=999)])
        };
        format!("40 120\n{}", times(120, edge))
    });
}

#[test]
fn a_sparse_graph_loses_the_vertices_it_never_names() {
    let judge: Judge = |input| {
        let [n, m] = input.ints(1..=1_000_000_000)?;
        let edges = input.times(m, |input| input.ints(1..=n).filter(|[u, v]| u < v))?;
        Some(edges.iter().any(|[_, v]| edges.iter().any(|[u, _]| u == v)))
    };
    reaches_one_like("3 2\n1 2\n2 3\n", 1500, judge, |rng| {
        let edge = |_| line([rng.random_range(1..=50), rng.random_range(50..=99)].map(|at| at * 9_999_991));
        let edges: String =
            times(60, edge).lines().filter(|edge| *edge != "499999550 499999550").map(|edge| line([edge])).collect();
        format!("1000000000 {}\n{edges}", edges.lines().count())
    });
}

#[test]
fn adjacency_lists_keep_their_own_counts() {
    let judge: Judge = |input| {
        let [n] = input.ints(1..=50)?;
        let rows = input.times(n, |input| {
            let row = input.any(0..=n)?;
            let (&len, next) = row.split_first()?;
            (next.len() as i64 == len && !next.contains(&0)).then(|| next.to_vec())
        })?;
        let points = |from: i64, to: i64| rows[from as usize - 1].contains(&to);
        Some((1..=n).any(|u| (1..u).any(|v| points(u, v) && points(v, u))))
    };
    reaches("2\n1 2\n1 1\n", 800, judge, |rng| {
        "30\n".to_owned() + &times(30, |at| format!("{} {}", 1 + at % 9, numbers(rng, 1 + at % 9, 1..=30)))
    });
}

#[test]
fn a_binary_tree_of_letters_loses_leaves() {
    let judge: Judge = |input| {
        let [n] = input.ints(1..=26)?;
        let rows = input.times(n, |input| Some(input.line()?.as_bytes()))?;
        let (mut names, mut children) = (Vec::new(), vec![b'A']);
        for row in rows {
            let &[name, b' ', left, b' ', right] = row else {
                return None;
            };
            require([left, right].iter().all(|&child| child == b'.' || child > name))?;
            names.push(name);
            children.extend([left, right].into_iter().filter(|&child| child != b'.'));
        }
        children.sort_unstable();
        (names == children && names.iter().copied().eq((b'A'..).take(n as usize))).then_some(n > 1)
    };
    let name = |at: i64| {
        if at < 20 { char::from(b'A' + at as u8) } else { '.' }
    };
    let heap = times(20, |at| line([at, 2 * at + 1, 2 * at + 2].map(name)));
    reaches_one_like("2\nA . B\nB . .\n", 2200, judge, |_| format!("20\n{heap}"));
}
