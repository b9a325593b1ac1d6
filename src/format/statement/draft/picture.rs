//! A layout that the statement draws, as AtCoder's do: `N`, then `A_1 A_2 ... A_N`.

use super::formula::{Expr, Name};
use super::layout::{Block, Count, Field, Item, Layout, Repeats};
use super::reader::Reader;
use super::tokens::{DOTS, Kind, Token};

use std::collections::BTreeSet;

/// Each list that may be a word doubles the layouts to try.
const MOST_FLIPPED: usize = 4;

#[derive(Clone, Debug)]
pub enum Cell {
    Name(Name),
    Fixed(String),
    Dots,
    /// The last of each field in a list, and their count. The cells of a word have no spaces between them.
    List {
        names: Vec<Name>,
        count: Count,
        is_word: bool,
    },
}

pub type Row = Vec<Cell>;

/// `None` if the line is prose.
pub fn row(tokens: &[Token]) -> Option<Row> {
    let (mut cells, mut joined, reader) = (Vec::new(), Vec::new(), &mut Reader::new(tokens, 0));
    while let Some(token) = tokens.get(reader.at) {
        joined.push(!token.is_after_space);
        let start = reader.at;
        cells.push(match reader.atom() {
            Some(Expr::Name(name)) => Cell::Name(name),
            Some(Expr::Bars(_)) => return None,
            _ => {
                reader.at = start + 1;
                if token.text == DOTS || (token.text == ":" && tokens[0].text == ":") || token.text == "." {
                    Cell::Dots
                } else if token.kind == Kind::Other && !token.text.is_ascii() {
                    return None;
                } else {
                    Cell::Fixed(token.text.clone())
                }
            }
        });
    }
    if cells.iter().all(|cell| matches!(cell, Cell::Dots)) {
        cells.truncate(1);
        return Some(cells);
    }
    while let Some(dots) = cells.iter().position(|cell| matches!(cell, Cell::Dots)) {
        gather_list(&mut cells, &mut joined, dots)?;
    }
    Some(cells)
}

/// Puts a list in the place of the cells round these dots.
fn gather_list(cells: &mut Row, joined: &mut Vec<bool>, dots: usize) -> Option<()> {
    let name = |at: usize| if let Some(Cell::Name(name)) = cells.get(at) { Some(name) } else { None };
    let is_before =
        |base: &String| (0..dots).any(|at| name(at).is_some_and(|name| name.base == *base && !name.indices.is_empty()));
    let mut bases = vec![name(dots + 1)?.base.clone()];
    bases.extend((dots + 2..).map_while(name).map(|name| name.base.clone()).take_while(is_before));
    bases.dedup();
    let is_item = |at: &usize| name(*at).is_some_and(|name| bases.contains(&name.base) && !name.indices.is_empty());
    let start = (0..dots).rev().take_while(is_item).last()?;
    let end = (dots + 1..).take_while(is_item).last()? + 1;
    let names: Vec<Name> =
        (end.checked_sub(bases.len())?..end).map(name).map(|name| name.cloned()).collect::<Option<_>>()?;
    let (first, last) = name(start)?.indices.iter().zip(&names[0].indices).rfind(|(first, last)| first != last)?;
    let is_word = joined[start + 1] && (dots > start + 1 || joined[end - 1]);
    let list = Cell::List { count: Count::between(first, last)?, names, is_word };
    cells.splice(start..end, [list]);
    joined.drain(start + 1..end);
    Some(())
}

/// What the pictures may mean, the likeliest first. The samples settle it.
pub fn layouts(pictures: &[Vec<Row>], forms: &[Row]) -> Vec<Layout> {
    let is_list = |cell: &&Cell| matches!(cell, Cell::List { .. });
    let lists = pictures.iter().flatten().flatten().filter(is_list);
    let bases: BTreeSet<_> = lists.flat_map(|list| bases(std::slice::from_ref(list))).collect();
    let mut layouts = Vec::new();
    // The cells of a word may be drawn apart, and the items of a list close together.
    for flipped in 0..1 << bases.len().min(MOST_FLIPPED) {
        let mut pictures = pictures.to_vec();
        for cell in pictures.iter_mut().flatten().flatten() {
            if let Cell::List { names, is_word, .. } = cell {
                let at = bases.iter().position(|base| *base == names[0].base).filter(|&at| at < MOST_FLIPPED);
                *is_word ^= at.is_some_and(|at| flipped >> at & 1 == 1);
            }
        }
        layouts.extend([whole(&pictures, forms), with_cases(&pictures, forms), with_queries(&pictures, forms)]);
        layouts.push(whole(&[pictures.concat()], forms).filter(|_| pictures.len() > 1));
    }
    layouts.into_iter().flatten().collect()
}

/// The first picture is of the whole input. The others are of one test case, or of the `forms` of a query.
fn whole(pictures: &[Vec<Row>], forms: &[Row]) -> Option<Layout> {
    let mut layout = Layout::default();
    layout.blocks = blocks(&mut layout, pictures.first()?, &pictures[1..], forms)?;
    Some(layout)
}

/// The first picture has only the count of test cases.
fn with_cases(pictures: &[Vec<Row>], forms: &[Row]) -> Option<Layout> {
    let mut layout = whole(pictures, forms).filter(|layout| layout.fields.len() == 1)?;
    let count = Count::of(Expr::Name(layout.fields[0].name.clone()?));
    let body = blocks(&mut layout, pictures.get(1)?, &pictures[2..], forms)?;
    layout.blocks.push(Block::Repeat(Repeats::Cases(count), body));
    Some(layout)
}

/// The first picture ends before the queries, which `Q` counts.
fn with_queries(pictures: &[Vec<Row>], forms: &[Row]) -> Option<Layout> {
    let mut layout = whole(pictures, forms).filter(|_| pictures.len() > 1)?;
    let count =
        layout.fields.iter().filter_map(|field| field.name.clone()).find(|name| name.base.eq_ignore_ascii_case("q"))?;
    let forms = pictures[1..].iter().flatten().map(|row| items(&mut layout, row, false)).collect();
    layout.blocks.push(Block::Repeat(Repeats::Counted(Count::of(Expr::Name(count))), vec![Block::Line(forms)]));
    Some(layout)
}

fn blocks(layout: &mut Layout, rows: &[Row], later: &[Vec<Row>], forms: &[Row]) -> Option<Vec<Block>> {
    let Some(dots) = rows.iter().position(|row| matches!(row[..], [Cell::Dots])) else {
        return Some(rows.iter().map(|row| Block::Line(vec![items(layout, row, false)])).collect());
    };
    let (before, after) = (&rows[..dots], &rows[dots + 1..]);
    let after = &after[after.iter().take_while(|row| matches!(row[..], [Cell::Dots])).count()..];
    let are_alike =
        |one: &[Row], other: &[Row]| one.iter().map(|row| bases(row)).eq(other.iter().map(|row| bases(row)));
    let period =
        (1..=before.len().min(after.len())).find(|&period| are_alike(&before[dots - period..], &after[..period]))?;
    let body = &after[..period];
    let earlier = before.rchunks_exact(period).take_while(|chunk| are_alike(chunk, body)).count() * period;
    let count_later = after.chunks_exact(period).take_while(|chunk| are_alike(chunk, body)).count() * period;
    let (first, last) = (&before[dots - earlier], &after[count_later - period..count_later]);
    let (first_name, last_name) = (names(first).next()?, names(&last[0]).next()?);
    let (from, to) = first_name.indices.iter().zip(&last_name.indices).find(|(from, to)| from != to)?;
    let count = Count::between(from, to)?;

    let mut all = blocks(layout, &before[..dots - earlier], later, forms)?;
    // A long name on its own stands for what another picture shows.
    let stands_in = matches!(last, [row] if row.len() == 1) && last_name.base.len() > 3;
    all.push(if !stands_in {
        Block::Repeat(
            Repeats::Counted(count),
            last.iter().map(|row| Block::Line(vec![items(layout, row, true)])).collect(),
        )
    } else if ["case", "test"].iter().any(|word| last_name.base.to_lowercase().contains(word)) {
        Block::Repeat(Repeats::Cases(count), blocks(layout, later.first()?, &later[1..], forms)?)
    } else {
        let rows: Vec<_> = if later.is_empty() { forms.iter().collect() } else { later.iter().flatten().collect() };
        let forms: Vec<_> = rows.into_iter().map(|row| items(layout, row, false)).collect();
        Block::Repeat(Repeats::Counted(count), vec![Block::Line(Some(forms).filter(|forms| !forms.is_empty())?)])
    });
    all.extend(blocks(layout, &after[count_later..], later, forms)?);
    Some(all)
}

fn names(row: &[Cell]) -> impl Iterator<Item = &Name> {
    row.iter().flat_map(|cell| match cell {
        Cell::Name(name) => std::slice::from_ref(name),
        Cell::List { names, .. } => names,
        Cell::Fixed(_) | Cell::Dots => &[],
    })
}

fn bases(row: &[Cell]) -> Vec<&str> {
    let mut bases: Vec<_> = names(row).map(|name| &*name.base).collect();
    bases.dedup();
    bases
}

/// A row that is repeated is drawn with the last index, which stands for any.
pub fn items(layout: &mut Layout, row: &[Cell], is_repeated: bool) -> Vec<Item> {
    let item = |cell: &Cell| match cell {
        Cell::Name(name) if is_repeated && !name.indices.is_empty() => {
            // The 2 of `x_{n,2}` tells it from its neighbour.
            let mut any = name.any();
            any.indices.extend(name.indices[1..].iter().filter(|index| index.constant().is_some()).cloned());
            Item::One(layout.add(Field::named(Some(any))))
        }
        Cell::Name(name) => Item::One(layout.add(Field::named(Some(name.clone())))),
        Cell::Fixed(token) => Item::Fixed(token.clone()),
        Cell::Dots => Item::Fixed(DOTS.to_owned()),
        Cell::List { names, count, is_word: true } => Item::One(layout.add(Field {
            is_word: true,
            length: Some(count.clone()),
            ..Field::named(Some(names[0].any()))
        })),
        Cell::List { names, count, .. } => {
            Item::List(names.iter().map(|name| layout.add(Field::named(Some(name.any())))).collect(), count.clone())
        }
    };
    row.iter().map(item).collect()
}
