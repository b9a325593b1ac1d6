//! One of testlib's patterns: sets of letters with counts, groups and alternatives.

use std::collections::BTreeSet;
use std::iter::Peekable;

#[derive(Debug)]
pub struct Pattern {
    alternatives: Vec<Vec<Item>>,
}

#[derive(Debug)]
enum Item {
    Letters(Part),
    Group(Pattern),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// `None` is for a set that is given by what it lacks.
    pub letters: Option<BTreeSet<char>>,
    pub least: usize,
    pub most: Option<usize>,
}

/// A letter, and whether it was escaped.
type Symbol = (char, bool);

impl Pattern {
    /// No text matches anything.
    pub fn parse(text: &str) -> Option<Self> {
        let mut letters = if text.is_empty() { "[^]+" } else { text }.chars();
        let symbols = std::iter::from_fn(|| match letters.next()? {
            '\\' => Some((letters.next()?, true)),
            letter => Some((letter, false)),
        });
        // testlib ignores a space that is not escaped.
        Self::group(&mut symbols.filter(|&symbol| symbol != (' ', false)).peekable())
    }

    fn group(symbols: &mut Peekable<impl Iterator<Item = Symbol>>) -> Option<Self> {
        let mut alternatives = vec![Vec::new()];
        while let Some(symbol) = symbols.next() {
            let letters = match symbol {
                (')', false) => break,
                ('|', false) => {
                    alternatives.push(Vec::new());
                    continue;
                }
                ('(', false) => {
                    alternatives.last_mut()?.push(Item::Group(Self::group(symbols)?));
                    continue;
                }
                ('[', false) => set(symbols),
                (letter, _) => Some(BTreeSet::from([letter])),
            };
            let (least, most) = counts(symbols)?;
            alternatives.last_mut()?.push(Item::Letters(Part { letters, least, most }));
        }
        Some(Self { alternatives })
    }

    /// The least length, and the greatest if there is one.
    pub fn lengths(&self) -> (usize, Option<usize>) {
        let add = |(least, most): (usize, Option<usize>), item: &Item| {
            let (own_least, own_most) = match item {
                Item::Letters(part) => (part.least, part.most),
                Item::Group(inner) => inner.lengths(),
            };
            (least.saturating_add(own_least), most.zip(own_most).map(|(most, own)| most.saturating_add(own)))
        };
        let each = self.alternatives.iter().map(|items| items.iter().fold((0, Some(0)), add));
        each.reduce(|one, other| (one.0.min(other.0), one.1.zip(other.1).map(|(one, other)| one.max(other))))
            .unwrap_or((0, None))
    }

    /// Every letter that it allows anywhere, unless some set is given by what it lacks.
    pub fn letters(&self) -> Option<BTreeSet<char>> {
        let mut all = BTreeSet::new();
        for item in self.alternatives.iter().flatten() {
            match item {
                Item::Letters(part) => all.extend(part.letters.as_ref()?),
                Item::Group(inner) => all.extend(inner.letters()?),
            }
        }
        Some(all)
    }

    /// Its parts in order, if it has no alternatives.
    pub fn parts(&self) -> Option<Vec<Part>> {
        let [items] = &self.alternatives[..] else { return None };
        parts_of(items)
    }

    /// The words, if each alternative spells one out.
    pub fn words(&self) -> Option<BTreeSet<String>> {
        if let [[Item::Group(inner)]] = self.alternatives.iter().map(Vec::as_slice).collect::<Vec<_>>()[..] {
            return inner.words();
        }
        let letter = |Part { letters, least, most }: Part| {
            let letters = letters.filter(|letters| letters.len() == 1 && (least, most) == (1, Some(1)))?;
            letters.first().copied()
        };
        let word = |items: &Vec<Item>| {
            parts_of(items)?.into_iter().map(letter).collect::<Option<String>>().filter(|word| !word.is_empty())
        };
        self.alternatives.iter().map(word).collect()
    }
}

fn parts_of(items: &[Item]) -> Option<Vec<Part>> {
    let mut parts = Vec::new();
    for item in items {
        match item {
            Item::Letters(part) => parts.push(part.clone()),
            Item::Group(inner) => parts.extend(inner.parts()?),
        }
    }
    Some(parts)
}

fn set(symbols: &mut Peekable<impl Iterator<Item = Symbol>>) -> Option<BTreeSet<char>> {
    let is_negated = symbols.next_if_eq(&('^', false)).is_some();
    let inside: Vec<_> = symbols.take_while(|&symbol| symbol != (']', false)).collect();
    let (mut letters, mut rest) = (BTreeSet::new(), &inside[..]);
    loop {
        rest = match rest {
            [(first, _), ('-', false), (last, _), later @ ..] => {
                letters.extend(*first..=*last);
                later
            }
            [(letter, _), later @ ..] => {
                letters.insert(*letter);
                later
            }
            [] => break,
        };
    }
    (!is_negated && !letters.is_empty()).then_some(letters)
}

fn counts(symbols: &mut Peekable<impl Iterator<Item = Symbol>>) -> Option<(usize, Option<usize>)> {
    Some(match symbols.next_if(|&(letter, is_escaped)| !is_escaped && "?*+{".contains(letter)) {
        None => (1, Some(1)),
        Some(('?', _)) => (0, Some(1)),
        Some(('*', _)) => (0, None),
        Some(('+', _)) => (1, None),
        Some(_) => {
            let inside: String = symbols.map(|(letter, _)| letter).take_while(|&letter| letter != '}').collect();
            let inside = inside.trim_end_matches(',');
            let (least, most) = inside.split_once(',').unwrap_or((inside, inside));
            let (least, most) = (least.parse().ok()?, most.parse().ok()?);
            (least <= most).then_some((least, Some(most)))?
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: &str) -> Pattern {
        Pattern::parse(text).unwrap()
    }

    #[test]
    fn lengths_span_all_the_alternatives() {
        assert_eq!(parsed("0|-?[1-9][0-9]{0,8}").lengths(), (1, Some(10)));
        assert_eq!(parsed("id-([ac]|b{2})").lengths(), (4, Some(5)));
        assert_eq!(parsed("[.#+-]+").lengths(), (1, None));
    }

    #[test]
    fn only_an_escaped_space_counts() {
        assert_eq!(parsed(r"[a b]+").letters(), Some(['a', 'b'].into()));
        assert_eq!(parsed(r"[a\ b]+").letters(), Some([' ', 'a', 'b'].into()));
        assert_eq!(parsed("[^]*").letters(), None);
    }

    #[test]
    fn alternatives_that_are_spelt_out_are_words() {
        assert_eq!(parsed("(push|pop)").words(), Some(["pop".into(), "push".into()].into()));
        assert_eq!(parsed("0|[a-z]{2}").words(), None);
    }
}
