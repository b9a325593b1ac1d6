//! How a count gives the size of a block or a list.

/// `count * times + plus`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BlockSize {
    pub times: usize,
    pub plus: isize,
}

impl BlockSize {
    pub const PLAIN: Self = Self::new(1, 0);
    /// The usual rules, each with a cost that says how rare it is.
    pub const USUAL: [(Self, u32); 6] = [
        (Self::PLAIN, 0),
        (Self::new(1, -1), 8),
        (Self::new(2, 0), 18),
        (Self::new(1, 1), 22),
        (Self::new(2, -1), 32),
        (Self::new(2, 1), 34),
    ];

    const fn new(times: usize, plus: isize) -> Self {
        Self { times, plus }
    }

    pub fn size(self, count: usize) -> usize {
        (count * self.times).saturating_add_signed(self.plus)
    }
}
