//! What a list of edges makes: a simple graph, a connected one, or one without cycles.

pub fn is_simple(edges: impl Iterator<Item = (i128, i128)>) -> bool {
    let mut edges: Vec<_> = edges.map(|(u, v)| (u.min(v), u.max(v))).collect();
    edges.sort_unstable();
    edges.iter().all(|(u, v)| u != v) && edges.windows(2).all(|pair| pair[0] != pair[1])
}

pub fn is_connected(nodes: usize, edges: impl Iterator<Item = (i128, i128)>) -> bool {
    let mut pieces = Pieces::new(nodes);
    edges.filter(|&(u, v)| pieces.join(u as usize, v as usize)).count() + 1 >= nodes
}

/// Whether edges lead from node 0 to every other.
pub fn is_reachable(nodes: usize, mut edges: Vec<(i128, i128)>) -> bool {
    if nodes == 0 {
        return true;
    }
    edges.sort_unstable();
    let mut is_reached = vec![false; nodes];
    is_reached[0] = true;
    let mut waiting = vec![0];
    while let Some(node) = waiting.pop() {
        let leaving = &edges[edges.partition_point(|&(from, _)| from < node)..];
        for &(_, to) in leaving.iter().take_while(|&&(from, _)| from == node) {
            if !std::mem::replace(&mut is_reached[to as usize], true) {
                waiting.push(to);
            }
        }
    }
    !is_reached.contains(&false)
}

/// Which nodes the edges so far connect.
pub struct Pieces {
    leaders: Vec<usize>,
}

impl Pieces {
    pub fn new(nodes: usize) -> Self {
        Self { leaders: (0..nodes).collect() }
    }

    /// Returns whether the nodes were apart.
    pub fn join(&mut self, u: usize, v: usize) -> bool {
        let (u, v) = (self.leader(u), self.leader(v));
        self.leaders[u.max(v)] = u.min(v);
        u != v
    }

    fn leader(&mut self, mut node: usize) -> usize {
        while self.leaders[node] != node {
            self.leaders[node] = self.leaders[self.leaders[node]];
            node = self.leaders[node];
        }
        node
    }
}

/// Peels off nodes that no edge enters. Only nodes that an edge leaves are numbered, as there may be 10^18 others.
pub fn is_acyclic(mut edges: Vec<(i128, i128)>) -> bool {
    edges.sort_unstable();
    let leaving: Vec<_> = edges.chunk_by(|one, other| one.0 == other.0).collect();
    let number = |node: i128| leaving.binary_search_by_key(&node, |edges| edges[0].0).ok();
    let mut entering = vec![0_usize; leaving.len()];
    for target in edges.iter().filter_map(|&(_, v)| number(v)) {
        entering[target] += 1;
    }
    let mut free: Vec<_> = (0..leaving.len()).filter(|&node| entering[node] == 0).collect();
    let mut peeled = 0;
    while let Some(node) = free.pop() {
        peeled += 1;
        for target in leaving[node].iter().filter_map(|&(_, v)| number(v)) {
            entering[target] -= 1;
            if entering[target] == 0 {
                free.push(target);
            }
        }
    }
    peeled == leaving.len()
}
