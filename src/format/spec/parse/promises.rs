//! The promises of a `where` line.

use super::Parser;
use super::cursor::Parsed;
use super::expression::{Meaning, Term};
use super::functions::misused;
use crate::format::spec::expr::{Expr, FieldId, Lookup, LoopId};
use crate::format::spec::number::Op;
use crate::format::spec::outline::{
    Among, Domain, Goal, Graph, Key, Order, Promise, PromiseId, Property, ROOT, Root, Rule, Span, Step,
};
use crate::model::{Slip, SpecFaultKind, SpecPart};

/// A promise about whole lists, which cannot be part of an expression.
#[derive(Clone, Copy)]
enum Named {
    Order(Order),
    Graph(Property),
    Parents,
    Balanced,
    Symmetric,
}

const NAMED: [(&str, Named); 11] = [
    ("distinct", Named::Order(Order::Distinct)),
    ("sorted", Named::Order(Order::Sorted)),
    ("increasing", Named::Order(Order::Increasing)),
    ("tree", Named::Graph(Property::Tree)),
    ("simple", Named::Graph(Property::Simple)),
    ("connected", Named::Graph(Property::Connected)),
    ("acyclic", Named::Graph(Property::Acyclic)),
    ("reachable", Named::Graph(Property::Reachable)),
    ("parents", Named::Parents),
    ("balanced", Named::Balanced),
    ("symmetric", Named::Symmetric),
];

impl Parser<'_> {
    pub(super) fn promises(&mut self) -> Parsed<()> {
        loop {
            self.cursor.skip_spaces();
            self.promise()?;
            self.cursor.skip_spaces();
            if self.cursor.at_line_end() {
                return Ok(());
            }
            if !self.cursor.eat(",") {
                return self.cursor.expected(SpecPart::LineEnd);
            }
        }
    }

    fn promise(&mut self) -> Parsed<()> {
        if let Some(fault) = self.look_ahead(Self::shared_bounds) {
            return Err(fault);
        }
        let start = self.cursor.at;
        if self.among()? {
            return Ok(());
        }
        let mut ahead = self.cursor;
        let name = ahead.name().filter(|_| ahead.eat("("));
        let Some((name, named)) = NAMED.into_iter().find(|(known, _)| Some(*known) == name) else {
            let condition = self.expression()?;
            if !condition.is_condition() {
                return self.cursor.expected(SpecPart::Comparison);
            }
            return self.require(condition, self.cursor.since(start));
        };
        self.cursor = ahead;
        let arguments = self.arguments()?;
        let span = self.cursor.since(start);
        let fields: Option<Vec<FieldId>> = arguments.iter().map(|argument| argument.expr.as_name()).collect();
        let is_used_rightly = match (named, fields.as_deref()) {
            (Named::Order(order), _) => return self.order(order, arguments, span),
            (Named::Graph(property), Some(&[u, v])) => self.graph(property, [u, v], &span),
            (Named::Parents, _) => self.parents(&arguments, &span),
            (Named::Balanced, Some(&[field])) => self.balanced(field, &arguments[0], &span)?,
            (Named::Symmetric, Some(&[field])) => self.symmetric(field, &arguments[0], &span)?,
            _ => false,
        };
        if is_used_rightly { Ok(()) } else { misused(name, span) }
    }

    /// In a statement, `1 <= a, b <= 9` gives both names both bounds. As two promises it gives each only one.
    fn shared_bounds(&mut self) -> Option<(Span, SpecFaultKind)> {
        let start = self.cursor.at;
        self.cursor.take_while(|c| c.is_ascii_digit() || "-^e".contains(c));
        let low = self.cursor.text(start..self.cursor.at);
        self.cursor.skip_blanks();
        let above = ["<=", "<"].into_iter().find(|sign| self.cursor.eat(sign))?;
        self.cursor.skip_blanks();
        let [(a, _), (b, _)] = self.cursor.names()[..] else { return None };
        self.cursor.skip_blanks();
        let below = ["<=", "<"].into_iter().find(|sign| self.cursor.eat(sign))?;
        self.cursor.skip_blanks();
        let high = self.cursor.take_while(|c| !",;}#\n".contains(c)).trim_end();
        if !low.contains(|c: char| c.is_ascii_digit()) || high.contains(['<', '≤']) {
            return None;
        }
        let slip = Slip::Ambiguous.either(
            format!("{low} {above} {a} {below} {high}, {low} {above} {b} {below} {high}"),
            format!("{low} {above} {a} and {b} {below} {high}"),
        );
        Some((self.cursor.since(start), slip))
    }

    /// Has a condition checked in each row of the loop that it is about.
    fn require(&mut self, condition: Term, span: Span) -> Parsed<()> {
        let mut terms = [condition];
        let home = self.settle(&mut terms)?;
        let [Term { expr, .. }] = terms;
        let test = self.narrow(&expr, home);
        if test == expr || self.outline.hull(&test).low <= 0 {
            self.outline.goals.push(Goal { span: span.clone(), home, test, is_room: false });
        }
        self.check_in(home, Rule::Holds(expr), span);
        Ok(())
    }

    /// Adds a promise that is checked at the end of each row of a loop, or here if that is the present one.
    fn check_in(&mut self, home: LoopId, rule: Rule, span: Span) -> PromiseId {
        let promise = self.outline.promises.len();
        self.outline.loops[home].body.push(Step::Check(promise));
        self.outline.promises.push(Promise { span, rule, is_hidden: false });
        promise
    }

    /// Reads `x in a`, if that comes next.
    fn among(&mut self) -> Parsed<bool> {
        let (start, mut ahead) = (self.cursor.at, self.cursor);
        let Some(name) = ahead.name() else { return Ok(false) };
        let name_span = ahead.since(start);
        if !(ahead.skip_blanks() && (ahead.eat_keyword("in") || ahead.eat("∈"))) {
            return Ok(false);
        }
        ahead.skip_blanks();
        let list_start = ahead.at;
        let Some(list) = ahead.name() else { return Ok(false) };
        let (list_span, span) = (ahead.since(list_start), ahead.since(start));
        self.cursor = ahead;
        let names = (self.resolve(name, name_span)?, self.resolve(list, list_span.clone())?);
        let (Meaning::Field(field), Meaning::Field(source)) = names else {
            return Err((span, SpecFaultKind::NameTaken));
        };

        let outline = &self.outline;
        let (home, items) = (outline.item_loop(field), outline.item_loop(source));
        let [one, other] = [field, source].map(|field| &outline.fields[field]);
        let is_same_list = outline.encloses(items, home);
        if items == ROOT || outline.loops[items].optional {
            return Err((list_span, SpecFaultKind::NumberAsList));
        }
        if field == source || one.is_word() != other.is_word() || one.places() != other.places() {
            return Err((span, SpecFaultKind::NotComparable));
        }
        if !is_same_list && source > field {
            return Err((span, SpecFaultKind::LooksAhead));
        }
        let scope = if is_same_list { outline.loops[items].parent() } else { outline.common(items, home) };
        let promise = self.check_in(home, Rule::Among(Among { field, source, scope }), span);
        self.outline.loops[scope].own_orders.push(promise);
        for twin in self.outline.fields.iter_mut().filter(|twin| twin.variable == field) {
            twin.among = Some(promise);
        }
        Ok(true)
    }

    /// Returns whether the arguments are a list of whole numbers over known nodes, and perhaps the mark of its root.
    fn parents(&mut self, arguments: &[Term], span: &Span) -> bool {
        let root = match arguments {
            [_] => Root::Lowest,
            [_, Term { expr: Expr::Number(mark), places: 0, .. }] => Root::Marked(*mark),
            _ => return false,
        };
        let Some(id) = arguments[0].expr.as_name() else { return false };
        let (outline, field) = (&self.outline, &self.outline.fields[id]);
        let scope = outline.loops[field.home].parent();
        let is_list = !self.is_open(field.home) && !field.optional && !outline.loops[field.home].optional;
        let has_known_nodes = outline.is_steady(&field.declared[0], scope) && outline.is_steady(&field.high, scope);
        if !is_list || !has_known_nodes || !matches!(field.domain, Domain::Number { places: 0 }) {
            return false;
        }
        self.outline.fields[id].root = Some(root);
        self.check_in(scope, Rule::Parents(id, root), span.clone());
        true
    }

    fn order(&mut self, order: Order, mut arguments: Vec<Term>, span: Span) -> Parsed<()> {
        if order != Order::Distinct && arguments.iter().any(|argument| self.has_no_order(argument)) {
            return Err((span, SpecFaultKind::NotComparable));
        }
        // One word on its own is a list of letters. In a list of words, each is taken whole.
        let mut words = Vec::new();
        let is_alone = arguments.len() == 1;
        for argument in &mut arguments {
            let around = |word: FieldId| self.outline.loops[self.outline.fields[word].home].parent();
            let word = self.as_word(argument).filter(|&word| !is_alone || !self.is_open(around(word)));
            if let Some(word) = word {
                *argument = Term::whole(Expr::Number(0), vec![around(word)], argument.span.clone());
            }
            words.push(word);
        }
        let home = self.settle(&mut arguments)?;
        if self.is_open(home) {
            return Err((arguments[0].span.clone(), SpecFaultKind::NumberAsList));
        }
        if arguments.iter().zip(&words).any(|(argument, word)| word.is_some() && argument.homes != [home]) {
            return Err((span, SpecFaultKind::UnrelatedLists));
        }
        let key = |(argument, word): (Term, Option<FieldId>)| word.map_or(Key::Number(argument.expr), Key::Word);
        let keys = arguments.into_iter().zip(words).map(key).collect();
        let (promise, scope) = (self.outline.promises.len(), self.outline.common(home, self.scope));
        self.outline.promises.push(Promise { span, rule: Rule::Order { order, keys, home, scope }, is_hidden: false });
        self.outline.loops[home].orders.push(promise);
        self.outline.loops[scope].own_orders.push(promise);
        Ok(())
    }

    /// Returns whether the fields can be edges: two lists of whole numbers, side by side, over known nodes.
    ///
    /// After the block of test cases, the promise is about each case.
    fn graph(&mut self, property: Property, ends: [FieldId; 2], span: &Span) -> bool {
        let outline = &self.outline;
        let [u, v] = ends.map(|end| &outline.fields[end]);
        let scope = outline.loops[u.home].parent();
        let is_list = |home| !self.is_open(home) && outline.loops[home].parent() == scope;
        let are_whole = [u, v].iter().all(|end| !end.is_symbolic() && end.places() == 0);
        // With `v:u+1..n`, one end gives the first node and the other the last.
        let outermost = |bounds: [&Expr; 2], op| {
            let mut steady: Vec<_> = bounds.into_iter().filter(|bound| outline.is_steady(bound, scope)).collect();
            steady.dedup();
            steady.into_iter().cloned().reduce(|one, other| one.with(op, other))
        };
        // After `where u <= n`, the nodes of `u:1..1e5` end at n. No other promise takes a node out of the graph.
        let [u_high, v_high] = [u, v].map(|end| {
            let follows_count = matches!(end.declared[1], Expr::Number(_)) && !matches!(end.high, Expr::Number(_));
            if follows_count && outline.is_steady(&end.high, scope) { &end.high } else { &end.declared[1] }
        });
        let nodes = outermost([&u.declared[0], &v.declared[0]], Op::Min).zip(outermost([u_high, v_high], Op::Max));
        let are_edges = ends[0] != ends[1] && is_list(u.home) && is_list(v.home) && are_whole;
        let Some((first_node, last_node)) = nodes.filter(|_| are_edges) else { return false };

        let graphs = &mut self.outline.graphs;
        // The ends may come in either order, and the first promise that has a direction settles it.
        let is_same = |graph: &Graph| {
            let has_direction = graph.properties.iter().any(|promised| promised.is_directed());
            graph.ends == ends || (graph.ends == [ends[1], ends[0]] && !(has_direction && property.is_directed()))
        };
        let graph = graphs.iter().position(is_same).unwrap_or_else(|| {
            graphs.push(Graph { ends, first_node, last_node, properties: Vec::new() });
            graphs.len() - 1
        });
        if property.is_directed() {
            graphs[graph].ends = ends;
        }
        graphs[graph].properties.push(property);
        self.check_in(scope, Rule::Graph(graph, property), span.clone());
        true
    }

    /// Returns whether the field has two values, of which the first opens and the second closes.
    fn balanced(&mut self, field: FieldId, name: &Term, span: &Span) -> Parsed<bool> {
        let declared = &self.outline.fields[field];
        if self.as_word(name).is_none() || declared.hull.high != 1 {
            return Ok(false);
        }
        let number = |number| Term::whole(Expr::Number(number), Vec::new(), span.clone());
        let opens = name.clone().with(Op::Equal, number(declared.meaning(0)))?;
        let step = opens.with(Op::Multiply, number(2))?.with(Op::Subtract, number(1))?;

        let is_even = self.length(name.clone())?.with(Op::Remainder, number(2))?.with(Op::Equal, number(0))?;
        self.require(is_even, span.clone())?;
        let depth = self.running(step.clone())?;
        self.require(number(0).with(Op::AtMost, depth)?, span.clone())?;
        let (home, scope) = (name.homes[0], self.outline.loops[name.homes[0]].parent());
        let total = self.outline.add_total(Op::Add, step.expr, home, scope);
        let last_depth = Term::whole(Lookup::Total(total).into(), vec![scope], span.clone());
        self.require(last_depth.with(Op::Equal, number(0))?, span.clone())?;
        Ok(true)
    }

    /// Returns whether the field fills a square.
    fn symmetric(&mut self, field: FieldId, name: &Term, span: &Span) -> Parsed<bool> {
        let columns = &self.outline.loops[self.outline.fields[field].home];
        if columns.path.len() < 3 || columns.count != self.outline.loops[columns.parent()].count {
            return Ok(false);
        }
        let mirror = Term { expr: Lookup::Mirror(field).into(), ..name.clone() };
        self.require(name.clone().with(Op::Equal, mirror)?, span.clone())?;
        Ok(true)
    }
}
