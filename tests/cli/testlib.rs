//! The habits of programs that are written with testlib, which these imitate.

use crate::support::{DOUBLING, Folder, input, with_doubling};

const RIGHT: &str = "print(2 * int(input()))";
/// It is one off from 5 on.
const NEARLY: &str = "n = int(input())\nprint(2 * n + (n > 4), flush=True)";
const QUITP: &str =
    "import sys\ndef quitp(points):\n    print('points', points, 'for that', file=sys.stderr)\n    sys.exit(7)\n";

#[test]
fn a_generator_gets_its_sizes_first_and_the_seed_last() {
    need!("python3", "g++");
    let folder = with_doubling("n = int(input())\nprint(2 * n if n <= 10 else -1)");
    folder.write("testlib.h", "#include <cstdio>\n#include <cstdlib>\nvoid registerGen(int, char **, int) {}\n");
    let main = r#"registerGen(argc, argv, 1); printf("%d\n", 1 + atoi(argv[argc - 1]) % atoi(argv[1]));"#;
    folder.write("gen.cpp", format!("#include \"testlib.h\"\nint main(int argc, char **argv) {{ {main} }}"));
    let stress = |most: u32| format!("stress a.py -r ref.py -g 'gen.cpp {most}' --seed 1 --tests 30");
    assert_eq!(folder.report(&stress(10))["verdict"], "passed");
    folder.write("a.py", "print(0)").write("ref.py", "print(int(input()) // 2)");
    assert_eq!(input(&folder.report(&stress(2))), "2\n");
}

#[test]
fn less_than_full_marks_from_a_checker_is_a_wrong_answer() {
    need!("python3");
    let scales = ["quitp(1.0 if same else 0.5)", "quitp(37 if same else 1)", "same or quitp(0.5)"];
    for scale in scales {
        let (folder, stress) =
            (with_doubling("print(f'0{2 * int(input())}')"), format!("{DOUBLING} --checker check.py"));
        let same = "same = int(open(sys.argv[2]).read()) == int(open(sys.argv[3]).read())";
        folder
            .write("check.py", format!("{QUITP}{same}\n{scale}"))
            .write("gen.py", "import sys\nprint(int(sys.argv[1]) % 2 + 4)");
        let stress = stress.replace("40", "4");
        assert_eq!(folder.report(&stress)["verdict"], "passed", "{scale}");
        folder.write("a.py", NEARLY).run(&stress).expect(1, &["wrong answer", "for that"]);
    }
}

#[test]
fn an_interactors_score_is_held_to_the_references() {
    need!("python3");
    let judge = |full: u32| {
        let ask = "n = int(open(sys.argv[1]).read())\nprint(n, flush=True)";
        format!("{QUITP}{ask}\nquitp({full} if input() == str(2 * n) else 0.5)")
    };
    let (folder, stress) = (Folder::new(), "stress a.py --interactor judge.py -s n:4..5 --seed 1 --tests 4");
    // It has more to do after its last word, and must not be stopped as a rejected solution is.
    folder
        .write("a.py", format!("import sys, time\n{RIGHT}\nsys.stdout.flush()\ntime.sleep(0.1)"))
        .write("ref.py", RIGHT);
    assert_eq!(folder.write("judge.py", judge(100)).report(stress)["verdict"], "passed");
    folder.write("judge.py", judge(37)).run(stress).expect(3, &["score of 37"]);
    let with_reference = format!("{stress} -r ref.py");
    assert_eq!(folder.report(&with_reference)["verdict"], "passed");
    assert_eq!(input(&folder.write("a.py", NEARLY).report(&with_reference)), "5\n");
}

#[test]
fn no_marks_from_pc_are_not_taken_for_an_acceptance() {
    need!("python3", "gcc");
    let checker = r#"#include <stdio.h>
        #ifndef PC_BASE_EXIT_CODE
        #define PC_BASE_EXIT_CODE 0
        #endif
        int _pc(int marks) { fprintf(stderr, "partially correct (%d) \n", marks); return PC_BASE_EXIT_CODE + marks; }
        int number(char *name) { int n = 0; fscanf(fopen(name, "r"), "%d", &n); return n; }
        int main(int argc, char **argv) { return _pc(number(argv[2]) == number(argv[3]) ? 100 : 0); }"#;
    let (folder, stress) = (with_doubling(RIGHT), "stress a.py -r ref.py -s n:4..5 --checker check.c --tests 40");
    assert_eq!(folder.write("check.c", checker).report(stress)["verdict"], "passed");
    assert_eq!(input(&folder.write("a.py", NEARLY).report(stress)), "5\n");
}
