//! Telling Python 2 from Python 3 by its text.

use crate::lang::grammar::{Grammar, Role, is_field, role};

/// The built-in functions that only Python 2 has.
const GONE: [&str; 5] = ["raw_input", "xrange", "unichr", "unicode", "long"];

/// Whether it has a statement that only Python 2 has, or calls such a function that it does not define.
pub fn is_python_2(text: &str) -> bool {
    let Some(parsed) = Grammar::Python.parse(text) else { return false };
    let nodes = parsed.nodes();
    let is_gone = |name: &&str| {
        let uses: Vec<_> = nodes.iter().filter(|&&node| role(node) == Role::Name && parsed.of(node) == *name).collect();
        !uses.is_empty() && uses.iter().all(|&&node| is_field(node, &["function"]))
    };
    nodes.iter().any(|node| ["print_statement", "exec_statement"].contains(&node.kind())) || GONE.iter().any(is_gone)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_python_3_cannot_run_is_python_2() {
        for old in ["print 2 * n", "print 'a',", "n = int(raw_input())\nprint(n)"] {
            assert!(is_python_2(old), "{old}");
        }
        for new in ["print (1)", "raw_input = input\nraw_input()", "s = 'print x'  # xrange(3)", "print(1"] {
            assert!(!is_python_2(new), "{new}");
        }
    }
}
