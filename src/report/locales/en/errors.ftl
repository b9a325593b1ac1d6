interrupted = interrupted
validator-rejects =
    { $validator } rejects it
    { $remarks }
made-invalid = an invalid input was made: { $fault }
differ-when-reused = the implementations differ only when their state is reused
differ-at-command = the implementations first differ after command { $number }
differ-at-choice = the implementations first differ at choice { $number }
differ-in-answer = the implementations first differ in the answer
differ-on-score = the implementations differ on the score of { $state }
differ-on-diamonds = at N = { $side } the implementations differ on which diamonds fit
differ-on-districts = at N = { $side } the implementations differ on [x, y, d1, d2] = { $choice }
no-such-step = no such step
does-not-compile =
    { $program } does not compile:
    { $output }
stopped-time = { " " }It had { $time } s.
stopped-incomplete = { " " }But it reported a failure on standard error.
stopped-empty-input = { " " }It was given an empty input.
only-white-space = Only white space is at fault: it is valid with no space at the end of a line, and one line end at the end.
invalid-generated =
    the input from { $call } is invalid: { $why }
    { $hint }
never-answers = { $why } Try smaller inputs, or more time with --reference-time.
printed-nothing = { $call } printed nothing. A generator must print its input to standard output, and not to a file.
keeps-failing =
    the generator failed for { $times } of { $tried } seeds, which is too many to skip. For example:
    { $example }
answer-is-no-number =
    the reference's answer is not a number: { $answer }
    Either it is wrong, or this input breaks a promise of the statement.
invalid-fixed = the input from { $name } is invalid: { $why }
answers-differ =
    { $first } and { $second } disagree
      { $first }: { $one }
      { $second }: { $another }
reference-varies =
    { $reference } gives different answers to the same input
      once: { $one }
      then: { $another }
reference-panicked = the reference panicked on this input:
checker-rejects-answer =
    { $checker } rejects the reference's own answer, or the stored one. { $ended }
    { $remarks }
accepts-anything = { $program } accepts nonsense: it rejected none of the wrong outputs that it was given on { $inputs }, so a pass would mean nothing. To reject an output it must exit with { $rejection }. What it prints is not read.
needs-checker = { $interactor } accepts answers that were made up, and writes to its OUTPUT file, so it seems to leave the verdict to a checker. There is none: name it with --checker, or put it in the problem directory.
unclear-score = { $program } gives a score of { $score }, and no reference shows whether that is full marks. Add a reference, or have it exit with 0 for full marks.
no-kattis-verdict =
    { $ended } It must exit with 42 to accept, or 43 to reject.
    { $remarks }
interactor-no-verdict = { " " }That is no verdict. Where it cannot read what a solution says, it must reject that.
reference-fails-dialogue =
    the reference { $reference } fails: { $verdict }. { $detail }
    { $dialogue }
validator-varies = { $validator } accepts and rejects the same input
wrong-stored-answer = { $entry }: its .out file says '{ $stored }', but the answer is '{ $right }'
on-fixed = on { $name }, { $fault }
dialogue-said =
    dialogue
    { $dialogue }
raise-shell-limit =
    { $fault }
    { $limit } Raise that limit, or lower --jobs.
no-toolchain = { $tool } was not found on PATH. Install { $install }.
tool-failed =
    { $tool } could not build { $file }:
    { $output }{ $limits }
cache-forbids-running = the build cache { $folder } is on a file system that is mounted noexec, so nothing built there can run. Set BANRYE_CACHE to a folder on another one.
runtime-cannot-start = { $program } cannot be run on this machine: an empty program in its language fails too.
the-empty-program = The empty program
runtime-has-no-room = { $program } cannot be judged by a memory limit of { $limit } MB: an empty program in its language takes more on this machine. Raise --memory-limit.
stack-withheld = { $program } overflowed its stack, which is no verdict: on Windows it has only a few megabytes, and the judge gives it far more. Try it under WSL, or in Python start a thread after threading.stack_size.
memory-withheld = { $program } crashed, but it could not have had the { $limit } MB that it is allowed. { $under } Raise that limit, or lower --memory-limit.
helper-died = a helper process of banrye ended without a word. It may have been killed, or memory may have run out.
panicked = banrye itself has a bug, and stopped. This says nothing about the programs that it was testing.
install-apt = { $name } (on Debian or Ubuntu: apt install { $package })
install-site = { $name } (see { $site })
cannot-read = cannot read { $path }: { $cause }
cannot-write = cannot write { $path }: { $cause }
cannot-create = cannot create { $path }: { $cause }
cannot-remove = cannot remove { $path }: { $cause }
cannot-lock = cannot lock { $path }: { $cause }
cannot-run = cannot run { $path }: { $cause }
cannot-make-temporary = cannot create a temporary folder in { $path }: { $cause }. Set TMPDIR to a folder that has room.
cannot-find-cache = cannot find a cache folder: { $cause }
cannot-read-input = cannot read standard input: { $cause }
cannot-write-output = cannot write to standard output: { $cause }
cannot-handle-interrupt = cannot handle Ctrl-C: { $cause }
cannot-start-thread = cannot start a thread: { $cause }
cannot-start-helper = cannot start a helper process: { $cause }
cannot-talk-to-helper = cannot talk to a helper process: { $cause }
cannot-connect = cannot connect a program's input and output: { $cause }
cannot-listen = cannot listen on port { $port }: { $cause }
cannot-make-page = cannot make the report: { $cause }
unknown-problem = '{ $name }' is neither a built-in problem nor a directory. { $hint }
not-built-in = '{ $name }' is not a built-in problem. { $suggestion }
unknown-mistake = { $problem } has no mistake '{ $name }'. { $suggestion }
unknown-shape = '{ $name }' is not one of this problem's shapes. { $suggestion }
unknown-reference = { $problem } has no reference '{ $name }'. Choose from: { $choices }.
unknown-language = { $path } is neither an executable nor source in a known language. Name its language with --lang: { $choices }.
directory-flags = --interactor, --reference, --spec, --tolerance and --ignore-case are for problem directories, and { $problem } is built in
unclosed-quote = --flags has an unclosed quote: { $flags }
nothing-to-run = these flags leave no input of { $problem } to run
no-sources = { $folder } holds no source files
no-corpus = there is no corpus at { $path }. Name one with --corpus.
empty-corpus = { $corpus } holds no .in files for { $problem }
invalid-input = { $path } is not a valid input for { $problem }: { $why }
invalid-standard-input = standard input is not a valid input for { $problem }: { $why }
file-too-large = { $path } is over the limit of { $most } MiB
standard-input-too-large = standard input is over the limit of { $most } MiB
output-too-large = { $call } printed more than { $most } MiB, which is the most that banrye handles
no-draft = no spec can be drafted: there is no input to learn from, or one is empty
no-submission = name the submission after the problem, as in `banrye shrink disk a.py input.txt`
exists = { $path } exists already, so nothing was written
two-of-role = a problem has one { $role }, but there are { $one } and { $another }
unsupported-problem = { $feature } So no verdict could be trusted.
nothing-found = there are no inputs for { $path }: no samples, generator or spec of its own was found. Give them with --statement, --spec, --generator or --sample.
no-editor = --add-test needs tests to add to, and none that CPH, CP Editor, competitest.nvim or online-judge-tools keeps for { $path } were found
not-text = the test was not added, since CPH keeps only text in UTF-8
needs-testlib = { $program } needs testlib.h. Get it from https://github.com/MikeMirzayanov/testlib, and put it beside the problem or name its folder with --include.
needs-header =
    { $program } needs a header that was not found. Name its folder with --include.
    { $complaint }
problem-comes-first = The problem comes first, then the file, as in `banrye verify disk a.py`.
not-in-checkout = There is no problem { $name } under { $root }.
needs-checkout = To find a problem by its number, name a checkout of testcase-ac with --problems or BANRYE_PROBLEMS.
did-you-mean-quoted = Did you mean '{ $name }'? Type it with the quotes.
did-you-mean = Did you mean '{ $name }'?
choose-from = Choose from: { $choices }.
lacks-reference = { $problem } has no reference solution that banrye can run (a source file named correct or correct_*, or in a Kattis package an accepted submission).
lacks-inputs = { $problem } has no inputs (an input.spec, a generator, a singlegen or an .in file).
lacks-checker = { $problem } has a special judge but no checker, so a right answer that differs from the reference's would be blamed. Add a checker or, if the answers are real numbers, pass --tolerance.{ $note }
lacks-interactor = { $problem } is interactive, and has no interactor (--interactor, or a source file named interactor).
lacks-answers = { $problem } is interactive, so its inputs have no answers.
lacks-answers-for-checker = the checker only compares an output with the answer, and there are no answers, so every output would pass. Name a brute force with -r, or add one to the problem directory as correct.*.
lacks-answer-file = a new test of { $problem } needs an .ans file, and no accepted submission gave one for this input.
lacks-generator = { $problem } has no generator.
lacks-shapes = --shape is for built-in problems and specs, and { $problem } has no named shapes.
lacks-mistakes = { $problem } has no known mistakes (a source file named rejected or rejected_*, or in a Kattis package a submission that must fail).
lacks-drawing = --trace draws only the built-in problems, and { $problem } is not one. Leave it out to get the answer.
lacks-two-implementations = --exhaustive is for built-in problems, and { $problem } is not one.
misnamed-metadata = { $path } was read as the problem's metadata. Name it metadata.yaml.
metadata-bad-line = line { $line } is not valid YAML, or repeats a key
metadata-not-yaml = it is not valid YAML
metadata-no-keys = expected lines such as `timeLimitMs: 2000`, with a space after the colon
metadata-milliseconds = { $key } must be a whole number of milliseconds, such as 2000, not { $found }
metadata-megabytes = { $key } must be a whole number of megabytes, such as 512, not { $found }
metadata-switch = { $key } must be true or false, not { $found }
metadata-languages = { $key } must hold lines such as `correct.cpp: cpp17`, not { $found }
misnamed = { $path } is not named { $name }.
mistyped-key = '{ $key }' in { $path } is not spelt { $meant }.
not-source = { $path } is not named as source in a language that banrye runs.
not-installed = { $path } needs { $tool }, which is not installed.
ambiguous = Any of { $names } could be meant, so none was taken. Name one with a flag.
may-be-anothers = { $path } was not used: { $other } lies in the same folder, and nothing shows which of the two solutions it is for. If it is for this one, name it with { $flag }.
no-sample-fits = { $samples } was not used: { $source } passes none of those samples, which may be left from an earlier problem. If they are its own, name them with --sample.
empty-folder = { $path } is an empty folder.
other-language = { $path } is in a language that banrye cannot run ({ $language }).
malformed = { $path } is not in the format that its name stands for ({ $complaint }).
unsupported-version = { $path } has the format version { $version }, and banrye reads legacy and 2025-09.
unsupported-type = { $path } says that the problem is { $kind }, which banrye does not support.
unsupported-scoring = { $path } asks for scoring, which banrye does not do. Any test that fails is a failure.
unsupported-included-files = { $path } holds files to be built with each submission, which banrye does not do.
unsupported-build-script = { $path } has a build script, which banrye does not run.
undeclared-validator = { $path } was left out, since problem.yaml asks for the default comparison.
unclear-program = { $path } has no one main file that banrye can tell and run.
unsupported-flag = { $path } gives the default comparison '{ $flag }', which is unknown or lacks its number.
more-than-input = { $path } gives a submission arguments or files, which banrye does not do.
static-validator = { $path } is not run. The judge may reject a submission for its source, whatever it prints.
submission-rules = { $path } is not read. A submission's folder alone says what it must earn.
submission-folder = { $path } is not named after a verdict, and was left out.
unanswered = { $path } has no .ans file, and was left out.
value-seconds = expected a number of seconds, such as 5 or 0.5
value-positive-seconds = expected more than 0 seconds
value-megabytes = expected a number of megabytes from { $least } to { $most }
value-tolerance = expected a number such as 1e-6
value-huge-tolerance = a tolerance of 1 or more would accept 0 for any number. Did you mean 1e-{ $digits }?
value-page-name = expected a name that ends in .html
value-table-name = expected a name that ends in .csv. To print the table, put --csv after the files
value-command = expected a file, or a file and its arguments in quotes, such as 'gen.py 10'
value-entry-name = expected a file name without a folder
value-locale = expected en or ko
system-has-no-sanitizers = MinGW has no sanitizers. --no-sanitize hides this warning.
