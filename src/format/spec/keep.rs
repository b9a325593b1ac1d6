//! Whether a promise is kept, at the point of a walk where that can be told.

use super::expr::FieldId;
use super::outline::{Graph, Key, PromiseId, Property, Root, Rule};
use super::walk::{Gap, Progress, Walk};
use crate::format::graph::{is_acyclic, is_connected, is_reachable, is_simple};

impl Walk<'_> {
    /// A promise about a name that the present row lacks is kept.
    pub fn keeps(&mut self, promise: PromiseId) -> bool {
        if self.is_reading && self.outline.promises[promise].is_hidden {
            return true;
        }
        match &self.outline.promises[promise].rule {
            Rule::Holds(condition) => !matches!(self.value(condition), Ok(0) | Err(Gap::Undefined)),
            Rule::Order { order, keys, .. } => match self.key(keys) {
                Ok(key) => self.memories[promise].admit(*order, key),
                Err(gap) => gap == Gap::Absent,
            },
            Rule::Graph(graph, property) => self.graph_is(&self.outline.graphs[*graph], *property),
            Rule::Parents(field, root) => self.are_parents(*field, *root),
            Rule::Among(among) => {
                self.remember_earlier(promise);
                let row = self.values.rows(self.outline.item_loop(among.field)) - 1;
                let value = self.values.item(self.outline, among.field, row);
                value.is_none_or(|value| self.memories[promise].has_earlier(&value))
            }
        }
    }

    /// The items stand for the highest nodes, as many as there are items.
    fn are_parents(&self, field: FieldId, root: Root) -> bool {
        let declared = &self.outline.fields[field];
        let (Ok(lowest), Ok(last)) = (self.value(&declared.declared[0]), self.value(&declared.high)) else {
            return false;
        };
        let cells = self.values.cells(field, self.values.latest_run(declared.home));
        let parents: Vec<_> = cells.map(|(_, parent)| parent).collect();
        self.charge(8 * parents.len() as u64);
        let nodes = last - parents.len() as i128 + 1..=last;
        let mut outside = parents.iter().filter(|parent| !nodes.contains(parent));
        let has_one_root = match root {
            Root::Lowest => lowest + 1 == *nodes.start() && outside.all(|&parent| parent == lowest),
            Root::Marked(mark) => outside.eq([&mark]),
        };
        has_one_root && is_acyclic(nodes.zip(parents).collect())
    }

    fn key(&self, keys: &[Key]) -> Result<Vec<i128>, Gap> {
        self.charge(8);
        let mut numbers = Vec::with_capacity(keys.len());
        for key in keys {
            match *key {
                Key::Number(ref number) => numbers.push(self.value(number)?),
                Key::Word(word) if self.runs[self.outline.fields[word].home] != Progress::Done => {
                    return Err(Gap::Absent);
                }
                Key::Word(word) => {
                    let letters = self.values.cells(word, self.values.latest_run(self.outline.fields[word].home));
                    // The mark at the end puts a word before any that it is the start of.
                    numbers.extend(letters.map(|(_, letter)| letter).chain([-1]));
                }
            }
        }
        Ok(numbers)
    }

    fn graph_is(&self, graph: &Graph, property: Property) -> bool {
        let (Ok(first), Ok(last)) = (self.value(&graph.first_node), self.value(&graph.last_node)) else { return false };
        let [us, vs] = graph.ends.map(|end| {
            let cells = self.values.cells(end, self.values.latest_run(self.outline.fields[end].home));
            cells.map(|(_, node)| node).collect::<Vec<_>>()
        });
        self.charge(8 * us.len() as u64);
        if us.len() != vs.len() || us.iter().chain(&vs).any(|node| !(first..=last).contains(node)) {
            return false;
        }
        let (nodes, edges) = ((last - first + 1).max(0), us.len() as i128);
        let pairs = us.iter().zip(&vs).map(|(u, v)| (u - first, v - first));
        match property {
            Property::Simple => is_simple(pairs),
            Property::Acyclic => is_acyclic(pairs.collect()),
            Property::Tree => edges == nodes - 1 && is_connected(nodes as usize, pairs),
            Property::Connected => edges >= nodes - 1 && is_connected(nodes as usize, pairs),
            Property::Reachable => edges >= nodes - 1 && is_reachable(nodes as usize, pairs.collect()),
        }
    }
}
