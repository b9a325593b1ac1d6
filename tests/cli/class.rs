//! A batch of many students' files.

use crate::support::Folder;

const STRESS: &str = "stress class -r ref.py -s n:1..99 --seed 1 --tests 60";

/// Three fail from 7 on, one from 50 on, one is right and one is no source.
fn class() -> Folder {
    let folder = Folder::new();
    for (name, most) in [("=1+1.py", 6), ("b, \"c\".py", 49), ("right.py", 99), ("x.py", 6), ("김.py", 6)] {
        folder.write(&format!("class/{name}"), format!("print(min(int(input()), {most}))\n"));
    }
    folder.write("class/essay.hwp", "").write("ref.py", "print(input())\n");
    folder
}

#[test]
fn files_that_fail_on_one_input_stand_together_and_it_is_shown_once() {
    need!("python3");
    let ran = class().run(&format!("{STRESS} --no-saved")).expect(1, &["input the same as for class/=1+1.py actual 6"]);
    let starts = |start: &'static str| ran.stdout.lines().filter(move |line| line.starts_with(start));
    let names = Vec::from_iter(starts("wrong answer: ").map(|line| line.split(['/', '.']).nth(1).unwrap()));
    assert_eq!((names, starts("input (").count()), (vec!["=1+1", "x", "김", "b, \"c\""], 2));
}

#[test]
fn a_summary_is_the_table_and_where_each_input_is() {
    need!("python3");
    let ran = class()
        .run(&format!("{STRESS} --summary"))
        .expect(1, &["group 1 (3 files): .banrye/", "essay.hwp not tested", "too low (4 files)"]);
    assert_eq!(ran.stdout.lines().count(), 1 + 6 + 4, "{}", ran.stdout);
}

#[test]
fn a_spreadsheet_has_a_row_for_each_file_whose_name_stays_text() {
    need!("python3");
    let folder = class();
    folder.write("=2+2.py", "print(input())\n");
    let stress = STRESS.replace("class", "=2+2.py class");
    let printed = folder.run(&format!("{stress} --no-saved --csv")).expect(1, &[]).stdout;
    let rows = Vec::from_iter(csv::Reader::from_reader(printed.as_bytes()).into_records().map(Result::unwrap));
    let cells = Vec::from_iter(rows.iter().map(|row| [&row[0], &row[1], &row[4]]));
    assert_eq!(
        cells[..3],
        [
            ["./=2+2.py", "passed", ""],
            ["class/=1+1.py", "wrong_answer", "1"],
            ["class/b, \"c\".py", "wrong_answer", "2"]
        ]
    );
    assert_eq!(cells[6..], [["class/essay.hwp", "not_tested", ""]]);

    folder
        .run(&format!("{stress} --no-saved --csv marks.csv"))
        .expect(1, &["wrong answer: class/x.py", "The table is in marks.csv"]);
    assert_eq!(folder.read("marks.csv"), format!("\u{feff}{printed}"));
    folder.run("stress --csv ref.py class -s n:1..9").expect(2, &["ends in .csv"]);
}
