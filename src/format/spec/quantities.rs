//! How large an input of a spec is, by the names that the spec gives.

use super::Spec;
use super::outline::{Domain, Field};
use super::print::Input;
use super::values::Values;
use crate::model::Quantity;

impl Spec {
    /// Its sizes, and then its other whole numbers.
    pub fn quantities(&self) -> Vec<Quantity> {
        let quantity = |(_, field): (usize, &Field)| Quantity {
            name: if field.name.starts_with(char::is_alphabetic) { field.name.clone() } else { String::new() },
            is_length: matches!(field.domain, Domain::Length),
            is_size: field.is_size,
            allowed: Some(magnitude(field.hull.low).max(magnitude(field.hull.high))),
        };
        self.measured_fields().map(quantity).collect()
    }

    /// The greatest magnitude of each of the `quantities`.
    pub fn quantities_of(&self, input: &Input) -> Vec<i64> {
        self.quantities_in(&input.values)
    }

    /// The same of a text, if it is valid.
    pub fn quantities_of_text(&self, text: &[u8]) -> Option<Vec<i64>> {
        Some(self.quantities_in(&self.columns(text).ok()?.values))
    }

    fn quantities_in(&self, values: &Values) -> Vec<i64> {
        let greatest = |id| values.all_cells(self.outline(), id).map(|(_, value)| magnitude(value)).max();
        self.measured_fields().map(|(id, _)| greatest(id).unwrap_or(0)).collect()
    }

    /// The greatest value that any of its sizes has in an input.
    pub fn greatest_size(&self, input: &Input) -> i128 {
        self.schedule.sizes.iter().map(|&size| self.greatest(input, size)).max().unwrap_or(0)
    }

    /// The greatest magnitude of any number in an input, without its decimal places.
    pub fn greatest_magnitude(&self, input: &Input) -> u128 {
        let outline = self.outline();
        let magnitude = |(id, field): (usize, &Field)| {
            let Domain::Number { places } = field.domain else { return None };
            input.values.all_cells(outline, id).map(|(_, value)| value.unsigned_abs() / 10_u128.pow(places)).max()
        };
        outline.fields.iter().enumerate().filter_map(magnitude).max().unwrap_or(0)
    }

    pub fn greatest(&self, input: &Input, field: usize) -> i128 {
        input.values.all_cells(self.outline(), field).map(|(_, value)| value).max().unwrap_or(0)
    }

    pub(super) fn measured_fields(&self) -> impl Iterator<Item = (usize, &Field)> {
        let varying = self.outline().fields.iter().enumerate().filter(|(_, field)| {
            matches!(field.domain, Domain::Number { places: 0 } | Domain::Length)
                && field.hull.only_value().is_none()
                && !field.is_hidden
        });
        varying.clone().filter(|(_, field)| field.is_size).chain(varying.filter(|(_, field)| !field.is_size))
    }
}

fn magnitude(value: i128) -> i64 {
    i64::try_from(value.unsigned_abs()).unwrap_or(i64::MAX)
}
