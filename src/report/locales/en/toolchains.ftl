library-elsewhere =
    { $missing }
    If it is on this machine already, name it with { $flag }.
needs-gcc =
    { $program } uses something that GCC has and Clang here lacks, which is no verdict on the program. Install GCC (on a Mac: brew install gcc), and do not name Clang in CC or CXX.
    { $complaint }
only-on-the-judge = { $program } uses { $name }, which needs Linux or an x86 processor and cannot be built on this machine. That is no verdict on the program.
stack-capped =
    { $program } crashed with all or most of its stack in use, which is no verdict: this system or shell limits the stack to { $most } MB (ulimit -Hs), and it is allowed { $allowed } MB. Raise that limit if you can; on a Mac you cannot. The input:
    { $input }
only-ubsan = AddressSanitizer could not be used, so an access beyond allocated memory may go unseen. The other checks ran. The cause: { $cause }
sanitizer-too-slow = With the sanitizers it was too slow for the largest inputs, so undefined behaviour that only those show may go unseen.
sanitizer-hangs = an empty program never ends under the sanitizer. It will be tried again within a week.
line-unknown = { $file } (line unknown)
rust-edition = It compiles in Rust { $edition }, and not in the edition that was tried first. Submit it as Rust { $edition }.
newer-main = Java { $release }, which the judge uses, would not start the `main` on line { $line }: `{ $code }`. Declare it as `public static void main(String[] args)`.
io-not-found = No such file or directory (os error { $code })
io-denied = Permission denied (os error { $code })
io-is-folder = Is a directory (os error { $code })
io-is-no-folder = Not a directory (os error { $code })
io-exists = File exists (os error { $code })
io-full = No space left on device (os error { $code })
io-read-only = Read-only file system (os error { $code })
io-address-in-use = Address already in use (os error { $code })
