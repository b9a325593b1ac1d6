argument-no-command = there is no command '{ $name }'
argument-needs-command = a command is needed
argument-unexpected = '{ $argument }' was not expected here
argument-missing = { $argument } must be given
argument-conflict = { $argument } cannot be used with { $other }
argument-needs-value = { $argument } needs a value
argument-bad-value = '{ $value }' is not a value for { $argument }
argument-help = --help says more.
label-error = error
type-the-input = Type or paste the input, then press { $keys }.
edit-the-draft = This is a guess. Take the bounds from the statement, and add its promises with `where`.
watching = { "\u000A" }Watching for changes. Press Ctrl-C to stop.{ "\u000A" }
label-judges-error = error on the judge's side
label-input = input
whole-input = { "\u000A" }The whole input is in { $path }
label-warning = warning
seed = seed { $seed }
page-written = The report is in { $path }
table-written = The table is in { $path }
not-written = { $path } was not written by this run
pairs-written = wrote { $count } to { $folder } (seed { $seed }){ "\u000A" }
problem-written =
    wrote { $names }

    See it work, then edit the files to fit your problem:
      { $verify }
      { $crosscheck }{ "\u000A" }
crate-written =
    wrote a crate, with a copy of the banrye library in vendor/

    Put your spec and your two functions in src/lib.rs, then:
      cd { $folder }
      cargo test
      cargo fuzz run -s none pair    # after: cargo install --locked cargo-fuzz{ "\u000A" }
differed-once =
    The two differed once, and not again, on this input:
    { $input }
input-is-in = The input is in { $path }
a-panic = a panic
function-failed-disputed =
    expected { $expected }, got { $actual }, on this disputed input:
    { $input }
function-failed =
    expected { $expected }, got { $actual }, on this input:
    { $input }
corpus-no-mistakes = and there is no known mistake to catch
corpus-catches-one = and catch the known mistake
corpus-catches-all = and catch all { $mistakes } mistakes
corpus-catches-variants = and catch all { $mistakes } mistakes in their { $variants } variants
corpus-right = { $entries } entries are right, { $caught }
corpus-no-answer = { $path }: its .out file is missing
corpus-misses-variants = { $folder }: nothing catches { $missed } of the { $variants } variants of { $id }
corpus-misses = { $folder }: nothing catches { $id }
corpus-unchanged = { $problem }: nothing to change{ "\u000A" }
corpus-dropped = dropped { $path }: other entries catch all that it did
corpus-shrank = shrank { $path } from { $from } to { $to } tokens
corpus-lowered = shrank { $path } to smaller numbers
corpus-added = added { $path }
corpus-duplicate = skipped a duplicate of { $path }
seconds = { $seconds } s
crosscheck-disagree = { $first } and { $second } disagree
crosscheck-agree-on-all = { $first } and { $second } agree on all { $cases }
crosscheck-agree = { $first } and { $second } agree on { $cases }
crosscheck-accepted = { $name } is accepted on { $tests }
crosscheck-not-accepted = { $name } should be accepted, but is not
crosscheck-only-reference = { $name } is the only reference, and runs cleanly on { $tests }
crosscheck-agrees = { $name } agrees with { $oracle } on { $tests }
crosscheck-disagrees = { $name } disagrees with { $oracle }
crosscheck-caught = is caught, as it should be: { $headline } on { $origin }
crosscheck-earned = is caught, as it should be: { $verdict } on { $origin }
crosscheck-too-slow = is too slow, as it should be: { $time } s against a limit of { $limit } s. To `verify` that is only a suspect, since it allows twice the limit
crosscheck-other-verdict = should get { $declared }, but gets { $headline } on { $origin }
crosscheck-not-caught = should be caught, but is not: { $headline } after { $inputs }
column-test = test
crosscheck-found-for = found for { $column }
and = { " " }and{ " " }
found-samples = found { $parts } in { $place } ({ $editor })
found-reference = found the reference { $path }
found-generator = found the generator { $path }
found-spec = found the spec { $path }
found-interactor = found the interactor { $path }
test-added = added the test for { $editor } to { $path }
test-present = { $editor } has this test already
limits = limits of { $time } s and { $memory } MB
listening = Listening on { $address }. Press Competitive Companion's button on a problem's page. Ctrl-C stops this.
task-written = wrote { $folder }: { $parts }
task-interactive = { "  " }It is interactive. Add an interactor, and an input.spec for its hidden input.
task-draft = { "  " }Check { $DRAFT } against the statement and rename it input.spec. Add a brute force as brute.py.
refused-not-http = refused a connection that sent no whole request
refused-not-post = refused a request that is not a POST
refused-web-page = refused a request from the web page { $origin }
refused-no-length = refused a request with no Content-Length
refused-too-large = refused a request that is too large: a problem may have { $most } MiB
refused-no-problem = refused a request that holds no problem: { $complaint }
toolchain-not-found = not found: install { $install }
label-languages = languages
label-files = files
role-references = references
role-spec = spec
role-generators = generators
role-fixed = fixed
role-validator = validator
role-checker = checker
role-interactor = interactor
listing = BOJ { $number }, { $title };{ " " }
listed-limits = { $seconds } s, { $megabytes } MB
set-suspect = a suspect, shrunk: check it against the statement
set-counterexample = a counterexample, shrunk
set-catches = catches { $catches }
set-unanswered = has no answer
set-written = wrote { $written }, and left out { $duplicates } (seed { $seed }){ "\u000A" }
set-uncaught = No input was found that catches { $id }.{ "\u000A" }
stage-building = building { $file }
stage-building-problem = building the programs of { $problem }
stage-building-sanitized = building with the sanitizers
stage-precompiling = precompiling { $header }, which takes several seconds and is done once
stage-testing = tests of { $file }
stage-deriving = learning the input's limits from the validator
stage-testing-derived = tests beyond the problem's own inputs
stage-building-traced = building to trace coverage
stage-fuzzing = tests of fuzzing
stage-testing-sanitized = tests under the sanitizers
stage-testing-past-prints = tests with the debug prints overlooked
stage-shrinking = runs spent on shrinking
stage-explaining = looking for the cause
stage-seeking = inputs for { $id }
stage-sampling = inputs of { $problem }
stage-writing = the inputs
stage-writing-tests = writing the boundary and the largest inputs
stage-minimizing = minimizing { $problem }
stage-progress = { $percent }% of { $what }, { $time } to go
function-suspected =
    suspect: { $failure }
    { $doubt }
crosscheck-suspect = { $name } should be accepted, but is suspect
crosscheck-interrupted = interrupted; { $first } and { $second } agree on the { $cases } so far
check-the-learnt-spec = This was learnt from the validator and the problem's own inputs. Check the lines that are marked as learnt against the statement, and save it as input.spec.
stage-testing-worst-cases = tests of worst cases
stage-testing-unanswered = checking outputs that have no answer
