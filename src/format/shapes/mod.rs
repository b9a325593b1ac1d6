//! Named ways to fill a list, a word, a grid, a tree or a graph.
//!
//! They know nothing of specs: each takes dice and a size, and gives numbers. The everyday shapes make up the mix of a
//! search. The worst cases are what setters build against one method, and have a search of their own.

pub mod graphs;
pub mod grids;
mod keys;
pub mod lists;
pub mod numbers;
pub mod points;
pub mod routes;
mod sequences;
pub mod words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Uniform,
    Tiny,
    FewValues,
    Equal,
    NearlyEqual,
    Sorted,
    Reversed,
    Bounds,
    Least,
    Greatest,
    Powers,
    Squares,
    Wide,
    OneLetter,
    Periodic,
    Palindrome,
    Overlapping,
    Empty,
    Full,
    Scattered,
    Snake,
    Path,
    Star,
    Caterpillar,
    Binary,
    Sparse,
    Dense,
    Diamonds,
    // The worst cases. Those that suit the fewest formats come first, since they are the likeliest to matter there.
    HeavyPath,
    DeepUnion,
    AntiDijkstra,
    AntiSpfa,
    Broom,
    ThueMorse,
    NearMatch,
    AllMatch,
    Fibonacci,
    Widest,
    AlternatingKinds,
    KindByKind,
    RisingSnake,
    Zeros,
    AntiUnorderedMap,
    AntiPythonDict,
    AntiPythonSet,
    AntiDotnet,
    OneColumn,
    Collinear,
    NearlyParallel,
    Coincident,
    Convex,
    Identity,
    Chain,
    Mountain,
    AntiQuicksort,
    Cycle,
    Permutation,
    Saw,
    Primes,
    PrimeSquares,
    Pseudoprimes,
    HighlyComposite,
    Triangular,
    BeyondDoubles,
    HighBits,
}

/// What a shape is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Any value, even one on its own.
    Value,
    /// A number with room between its bounds.
    Number,
    List,
    /// A range `l..r` within a list.
    Range,
    Word,
    Grid,
    Tree,
    Graph,
    /// Any edges, or two nodes in each query.
    Edges,
    /// Edges with a weight each.
    Weighted,
    /// A word that can be long.
    Text,
    /// Two positions in each query.
    Ends,
    /// What says which kind a query is of.
    Kinds,
    /// A list of whole numbers with room for a hash table's worth of them.
    Keys,
    /// A grid of numbers with room for a long ascent.
    Heights,
    /// A list of numbers on both sides of zero.
    Signed,
    /// Two coordinates.
    Points,
    /// A list of numbers with room for a permutation.
    Sequence,
    /// A whole number that can be large.
    Factors,
    /// One that can be too large for a double.
    Huge,
}

impl Shape {
    /// Each shape, with its name, its family and the message that describes it.
    pub const ALL: [(Self, &str, Family, &str); 65] = [
        (Self::Uniform, "uniform", Family::Value, "shape-uniform"),
        (Self::Tiny, "tiny-values", Family::Value, "shape-tiny-values"),
        (Self::FewValues, "few-values", Family::List, "shape-few-values"),
        (Self::Equal, "equal", Family::List, "shape-equal"),
        (Self::NearlyEqual, "nearly-equal", Family::List, "shape-nearly-equal"),
        (Self::Sorted, "sorted", Family::List, "shape-sorted"),
        (Self::Reversed, "reversed", Family::List, "shape-reversed"),
        (Self::Bounds, "bounds", Family::Value, "shape-bounds"),
        (Self::Least, "least", Family::Value, "shape-least"),
        (Self::Greatest, "greatest", Family::Value, "shape-greatest"),
        (Self::Powers, "powers-of-two", Family::Number, "shape-powers-of-two"),
        (Self::Squares, "squares", Family::Number, "shape-squares"),
        (Self::Wide, "wide-ranges", Family::Range, "shape-wide-ranges"),
        (Self::OneLetter, "one-letter", Family::Word, "shape-one-letter"),
        (Self::Periodic, "periodic", Family::Word, "shape-periodic"),
        (Self::Palindrome, "palindrome", Family::Word, "shape-palindrome"),
        (Self::Overlapping, "overlapping", Family::Word, "shape-overlapping"),
        (Self::Empty, "empty", Family::Grid, "shape-empty"),
        (Self::Full, "full", Family::Grid, "shape-full"),
        (Self::Scattered, "scattered", Family::Grid, "shape-scattered"),
        (Self::Snake, "snake", Family::Grid, "shape-snake"),
        (Self::Path, "path", Family::Tree, "shape-path"),
        (Self::Star, "star", Family::Tree, "shape-star"),
        (Self::Caterpillar, "caterpillar", Family::Tree, "shape-caterpillar"),
        (Self::Binary, "binary", Family::Tree, "shape-binary"),
        (Self::Sparse, "sparse", Family::Graph, "shape-sparse"),
        (Self::Dense, "dense", Family::Graph, "shape-dense"),
        (Self::Diamonds, "diamonds", Family::Graph, "shape-diamonds"),
        (Self::HeavyPath, "heavy-path", Family::Edges, "shape-heavy-path"),
        (Self::DeepUnion, "deep-union", Family::Edges, "shape-deep-union"),
        (Self::AntiDijkstra, "anti-dijkstra", Family::Weighted, "shape-anti-dijkstra"),
        (Self::AntiSpfa, "anti-spfa", Family::Weighted, "shape-anti-spfa"),
        (Self::Broom, "broom", Family::Tree, "shape-broom"),
        (Self::ThueMorse, "thue-morse", Family::Text, "shape-thue-morse"),
        (Self::NearMatch, "near-match", Family::Text, "shape-near-match"),
        (Self::AllMatch, "all-match", Family::Text, "shape-all-match"),
        (Self::Fibonacci, "fibonacci", Family::Text, "shape-fibonacci"),
        (Self::Widest, "widest", Family::Ends, "shape-widest"),
        (Self::AlternatingKinds, "alternating-kinds", Family::Kinds, "shape-alternating-kinds"),
        (Self::KindByKind, "kind-by-kind", Family::Kinds, "shape-kind-by-kind"),
        (Self::RisingSnake, "rising-snake", Family::Heights, "shape-rising-snake"),
        (Self::Zeros, "zeros", Family::Signed, "shape-zeros"),
        (Self::AntiUnorderedMap, "anti-unordered-map", Family::Keys, "shape-anti-unordered-map"),
        (Self::AntiPythonDict, "anti-python-dict", Family::Keys, "shape-anti-python-dict"),
        (Self::AntiPythonSet, "anti-python-set", Family::Keys, "shape-anti-python-set"),
        (Self::AntiDotnet, "anti-dotnet", Family::Keys, "shape-anti-dotnet"),
        (Self::OneColumn, "one-column", Family::Points, "shape-one-column"),
        (Self::Collinear, "collinear", Family::Points, "shape-collinear"),
        (Self::NearlyParallel, "nearly-parallel", Family::Points, "shape-nearly-parallel"),
        (Self::Coincident, "coincident", Family::Points, "shape-coincident"),
        (Self::Convex, "convex", Family::Points, "shape-convex"),
        (Self::Identity, "identity", Family::Sequence, "shape-identity"),
        (Self::Chain, "chain", Family::Sequence, "shape-chain"),
        (Self::Mountain, "mountain", Family::Sequence, "shape-mountain"),
        (Self::AntiQuicksort, "anti-quicksort", Family::Sequence, "shape-anti-quicksort"),
        (Self::Cycle, "cycle", Family::Sequence, "shape-cycle"),
        (Self::Permutation, "permutation", Family::Sequence, "shape-permutation"),
        (Self::Saw, "saw", Family::Sequence, "shape-saw"),
        (Self::Primes, "primes", Family::Factors, "shape-primes"),
        (Self::PrimeSquares, "prime-squares", Family::Factors, "shape-prime-squares"),
        (Self::Pseudoprimes, "pseudoprimes", Family::Factors, "shape-pseudoprimes"),
        (Self::HighlyComposite, "highly-composite", Family::Factors, "shape-highly-composite"),
        (Self::Triangular, "triangular", Family::Factors, "shape-triangular"),
        (Self::BeyondDoubles, "beyond-doubles", Family::Huge, "shape-beyond-doubles"),
        (Self::HighBits, "high-bits", Family::Keys, "shape-high-bits"),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|(_, its_name, ..)| *its_name == name).map(|(shape, ..)| shape)
    }

    pub fn is_worst_case(self) -> bool {
        self as usize > Self::Diamonds as usize
    }

    /// Whether it is built against the internals of one library, which only a hacker would do.
    pub fn is_against_a_library(self) -> bool {
        matches!(self, Self::AntiUnorderedMap | Self::AntiPythonDict | Self::AntiPythonSet | Self::AntiDotnet)
    }

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn about(self) -> &'static str {
        Self::ALL[self as usize].3
    }

    /// The message that says what usually mends a program that is too slow on it.
    pub fn cure(self) -> Option<&'static str> {
        use Shape::*;
        Some(match self {
            AntiUnorderedMap | AntiDotnet | HighBits => "shape-cure-hash",
            AntiPythonDict | AntiPythonSet => "shape-cure-python-hash",
            AntiDijkstra => "shape-cure-stale",
            AntiSpfa => "shape-cure-spfa",
            DeepUnion => "shape-cure-union",
            Mountain | AntiQuicksort | Saw => "shape-cure-pivot",
            NearMatch | AllMatch | Fibonacci => "shape-cure-search",
            Widest => "shape-cure-ranges",
            Chain | Cycle | Broom | HeavyPath | RisingSnake => "shape-cure-depth",
            Primes | PrimeSquares => "shape-cure-factors",
            _ => return None,
        })
    }

    pub fn family(self) -> Family {
        Self::ALL[self as usize].2
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_of_shapes_is_in_their_order() {
        assert!(Shape::ALL.iter().enumerate().all(|(position, (shape, ..))| *shape as usize == position));
    }
}
