//! The `banrye` command.

fn main() -> std::process::ExitCode {
    banrye::run_command_line()
}
