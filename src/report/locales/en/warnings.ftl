engine-slower = { $program } was run in plain processes, which is slower than the fast engine.
engine-not-built = The engine could not be built: { $cause }
engine-declined = It uses { $uses }, whose effect could outlast a test.
engine-its-runner = Its runner
engine-not-started = The engine did not start. { $ended } { $remarks }
engine-differed = It behaves differently in the fast engine.
engine-false-alarms = Several runs crashed or broke a limit only in the fast engine.
engine-missed-flood = Only a fresh process showed that it prints too much.
unmutated = Only generated inputs were fuzzed, since a mutated one might not be valid. Mutation needs a spec, or a validator and no --no-derived.
unguided-language = Inputs were mutated without guidance from { $program }. Only source in C, C++, Rust or Python can be traced.
unguided-interactive = Inputs were mutated without guidance from { $program }, since a dialogue is not traced.
unguided-silent = Inputs were mutated without guidance from { $program }, whose traced build reported nothing. It must end by returning from main or calling exit, with its standard output open.
unguided-not-built =
    Inputs were mutated without guidance from { $program }, which could not be built for tracing.
    { $cause }
java-too-new =
    Java { $release }, which the judge uses, would not compile this file. It was tested with the newer Java here.
    { $complaint }
static-data = Its static data takes { $used } MB, against a memory limit of { $limit } MB. Only the part that a run touches counts here, but a judge may count it all. Make the global arrays smaller.
undefined-behaviour-behind = { $finding }. The sanitizers saw this on the input above.
try-pypy = { " " }PyPy usually computes several times faster: try --lang pypy, and submit as PyPy3.
slow = It took { $time } s, against a limit of { $limit } s.{ $reference }{ $hint }
same-answer = Every input had the same answer, '{ $answer }', so a program that only prints that would pass too.
no-output = It prints nothing on this input. Is the answer printed, and the output flushed?
declare-int-main = { " " }Declare `int main`, and return 0 from it.
fails-after-answer = It prints the right answer, but the judge also needs it to end with exit code 0.{ $hint }
fails-simplest = It fails even the simplest inputs.
fails-simplest-because = It fails even the simplest inputs. { $cause }
shrink-incomplete = Shrinking was cut short, so a smaller input may fail too.
diagnosis-incomplete = The search for a known mistake ran out of time, so this may still be one.
memory-limit-raised = The memory limit of { $limit } MB leaves this language's runtime too little room, as it is measured here, so the program was judged by { $generous } MB. --memory-limit holds it to a lower limit all the same.
crashed-under = { $limit } The failure may be its doing: lift it, and run again.
no-landlock = This kernel has no Landlock, so a submission can write outside its scratch folder and open network connections.
no-tcp-containment = This kernel's Landlock cannot stop TCP connections. Linux 6.7 and later can.
input-not-saved = The input was not saved: { $cause }.
cache-unusable = The build cache cannot be used, so this build will not be kept ({ $cause }).
too-much-saved = The { $skipped } oldest saved failures were not run: the time was up.
saved-skipped = { $path } was skipped: { $why }
left-out = { $why } It was left out.
from-earlier-generator = This is a saved input from an earlier generator, and today's may never make it. If it breaks a promise of the statement, drop it by deleting { $folder }, or pass --no-saved.
seeds-skipped = A generator gave no valid input for a few seeds, which were skipped. For one, { $first }
give-reference-longer = { " " }--reference-time gives it longer.
out-of-reach =
    On an input of { $tokens }, { $why }
    Its answers were not used from about that size on.{ $hint }
no-reference = There is no reference, so a wrong answer would pass. Name a brute force with -r.
sample-unanswered = No answer was found beside { $path }, such as a file that ends in .out or .ans.
difference-varies = They differed on this input, and agreed when it was run again. One of them is not deterministic.
no-validator = There is no validator, so no value was changed: this is the smallest failing input that was generated or given. Only whole test cases can be dropped, if they are independent. With a validator or a --spec it could be shrunk, often to a few tokens.
validator-only = This input is valid according to { $validator }, which may not check every promise of the statement.
same-for-every-seed = { $generator } ignores its seed: it printed the same input for every seed that was tried.
differs-for-one-seed = { $generator } ignores its seed: it prints different inputs for the same seed, so a search cannot be repeated.
ignores-seed = { $seen } Seed its random numbers from its first argument.
largest-trimmed = The spec allows inputs of more than { $most } MiB, so the largest were cut to fit that. If the statement bounds a total, add a promise such as `where sum(n) <= 2e5`.
unread-output = { $interactor } writes to its OUTPUT file, and there is no checker to read that. Only its exit code was heeded.
measured-time-limit = The package states no time limit. By its rule that is { $limit } s here, since { $name } takes { $time } s. --time-limit gives the judge's.
assumed-time-limit = The package states no time limit. It is taken as { $limit } s until one of its accepted submissions has been timed.
own-tests-only = Only the package's own tests are run, and none is shrunk. Another input would need an .ans file, and no accepted submission that banrye can run prints one that the package's judge takes.
was-interrupted = The run was interrupted, so this is only what was found so far.
other-files-advice = A judge takes one file: before submitting, paste in whatever the judge does not have.
other-files = It also uses { $named }. { $advice }
other-files-and-more = It also uses { $named } and { $more } more. { $advice }
encoding-marked = UTF-8 with a byte-order mark
encoding-legacy = a legacy encoding
encoding = The file is saved as { $name }, and was built from a plain UTF-8 copy.
repair-package = { " " }Remove the line `package { $package };`.
repair-rename = { " " }Rename the class `{ $class }` to `Main`.
repair-public = { " " }Remove `public` from the class `{ $class }`.
repair-java-names = The judge needs a class named Main and no package.{ $steps }
redirect-writes = Line { $line } writes a file, so it was given standard output in its place.
redirect-reads = Line { $line } reads a file, so it was given standard input in its place.
redirect-pasted = Line { $line } reads a fixed text, so it was given standard input in its place.
redirect-unless = { "\u000A" }If the judge demands NAME.in and NAME.out, pass --file-io NAME.
redirect = { $seen } Remove or change it before submitting: { $code }{ $unless }
no-sanitizers = Undefined behaviour was not looked for: { $cause }
needs-sanitizer-runtime = { " " }It needs libasan and libubsan.
sanitizer-build-failed = the sanitizer build failed ({ $line }).{ $hint }
place-last = the last number
place-glued = the end of the last number
place-first = the first number
place-above = the number before the last { $lines }
prints-nothing-else = The right answer is { $place } of the output, and was on all { $inputs } tried. Remove the debug prints.
prints-only-doubtful = The right answer is { $place } of the output on all but disputed inputs. Remove the debug prints.
prints-certain = The output holds more than the answer.
prints-likely = The output seems to hold more than the answer.
prints-wrong-too = Remove the debug prints; but on this input { $place } is wrong too.
prints-pass-limit = Remove the debug prints; but the logic was not checked past this input, where they may be what passes the limit.
prints-another-fault = Remove the debug prints; but this failure is another fault.
solves-other = It seems to solve { $other }: try `banrye verify { $other }`.
never-reads = It never reads standard input. Does it take its input from a file, or from its own source?
stops-before-reading = It stops before it reads any input.
maybe-another-problem = Is it a solution to { $problem }, and does it read the input in the right order?
unguided-system = Inputs were mutated without guidance from { $program }, since programs are not traced on Windows.
no-sandbox = There is no sandbox on this system, so a submission can write your files and open network connections.
narrow-long = Line { $line } uses `long`, which has 32 bits here and 64 on most judges. So it may overflow only here: write `long long`.
varies-unexplained = Runs on one input differ through randomness, the clock, the order of a hash set, or a variable that was never set.
encoding-refused = { $encoding } This language does not accept it as it is, so paste the code into the judge, or save it as plain UTF-8.
own-reference = The submission is its own only reference, so any wrong answer that it gives steadily would pass. Name another solution as the reference.
references-differ =
    The references differ on an input that banrye made and the validator accepts, so it was left out. One of them is wrong, or the input breaks a promise that the validator does not check.
    { $fault }
    The input:
    { $input }
may-wrap = { $reference } gave an answer that looks like an overflow of { $bits } bits.
lone-reference = The expected answer rests on { $reference } alone.
wraps-behind = { $finding }. An integer wraps round there on the input above.
