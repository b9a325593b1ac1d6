//! The top-level functions, classes and aliases of a Python file.

use crate::lang::grammar::{Grammar, Parsed, Role, children, role, within};
use crate::lang::uncalled::{Defined, Definition};
use tree_sitter::Node;

/// `code` has its comments and strings blanked. If it does not parse, it is for the interpreter to say so.
pub fn find(code: &str) -> Vec<Definition<'_>> {
    let Some(parsed) = Grammar::Python.parse(code).filter(|parsed| !parsed.root().has_error()) else {
        return Vec::new();
    };
    let definition = |statement: Node| {
        let (name, kind) = defined(&parsed, statement)?;
        Some(Definition { name, range: statement.byte_range(), kind })
    };
    children(parsed.root()).into_iter().filter_map(definition).collect()
}

fn defined<'a>(parsed: &Parsed<'a>, statement: Node) -> Option<(&'a str, Defined)> {
    match statement.kind() {
        "function_definition" => {
            let has_parameters = !children(statement.child_by_field_name("parameters")?).is_empty();
            Some((
                parsed.field(statement, "name")?,
                if has_parameters { Defined::FunctionWithParameters } else { Defined::FunctionWithout },
            ))
        }
        // Any other decorator may call the function that it is given.
        "decorated_definition" => {
            let function = statement.child_by_field_name("definition")?;
            let mut decorators = parsed.text[statement.start_byte()..function.start_byte()].split('@').skip(1);
            let is_passive = |decorator: &str| {
                let name = decorator.split('(').next().unwrap_or_default().trim();
                name.ends_with("cache") || name.ends_with("jit")
            };
            if decorators.all(is_passive) { defined(parsed, function) } else { None }
        }
        // A class's body runs where it stands, so it must call nothing outside its methods.
        "class_definition" => {
            let is_inert = |member: Node| {
                let calls_nothing =
                    role(member) == Role::Statement && within(member).into_iter().all(|part| role(part) != Role::Call);
                calls_nothing
                    || ["function_definition", "decorated_definition", "pass_statement"].contains(&member.kind())
            };
            let members = children(statement.child_by_field_name("body")?);
            members.into_iter().all(is_inert).then_some((parsed.field(statement, "name")?, Defined::Other))
        }
        // Such as `print = sys.stdout.write`.
        _ => {
            let assignment = statement.named_child(0).filter(|only| only.kind() == "assignment")?;
            let (name, value) = (assignment.child_by_field_name("left")?, assignment.child_by_field_name("right")?);
            let is_alias = within(value)
                .into_iter()
                .all(|part| matches!(role(part), Role::Name | Role::Member | Role::Number | Role::Truth));
            (role(name) == Role::Name && is_alias).then_some((parsed.of(name), Defined::Other))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::PYTHON;
    use super::*;
    use crate::lang::uncalled::in_script;

    fn idle(text: &str) -> String {
        let code = PYTHON.syntax.code_only(text);
        in_script(&code, find(&code)).map(|idle| format!("{idle:?}")).unwrap_or_default()
    }

    #[test]
    fn a_function_that_nothing_calls_is_found() {
        for (text, kind, name) in [
            (
                "'''My solution.'''\ndef solution(a):\n    print(a)\n    return solution(a)\n# solution(1)",
                "Func",
                "solution",
            ),
            ("import sys\nprint = sys.stdout.write\nn = input()\ndef solution():\n\n  print(n)\n", "Func", "solution"),
            (
                "class Solution:\n    X = 1\n    def f(self,\n    ) -> int:\n        return g()\ndef g(): pass",
                "Func",
                "Solution",
            ),
            ("@lru_cache(None)\ndef two_sum(a, b):\n    return 1\n", "Func", "two_sum"),
            (
                "def gcd(a, b): pass\ndef main():\n    print(input())\nif __name__ == '__main__':\n    pass",
                "Unca",
                "main",
            ),
            ("n = input()\ndef solve(n):\n    print(n)\n", "Unca", "solve"),
        ] {
            assert!(idle(text).starts_with(kind) && idle(text).contains(name), "{text}: {}", idle(text));
        }
    }

    #[test]
    fn a_file_that_may_print_is_left_alone() {
        for rest in [
            "solution()",
            "def main():\n    solution()\nThread(target=main).start()",
            "if int(input()) > 5:\n    print(1)",
            "w = sys.stdout.write\nw('1')",
            "globals()['solution']()",
            "@lambda f: f()\ndef _():\n    print(1)",
            "class A:\n    print(1)",
            "class A:\n    for x in a:\n        print(1)",
            "'1'.join(map(print, a))",
        ] {
            assert_eq!(idle(&format!("def solution():\n    print(1)\n{rest}\n")), "", "{rest}");
        }
    }
}
