//! C#, on .NET. The SDK's compiler is called directly, which takes a fraction of the time of `dotnet build`.

use super::anchor::PathOptions;
use super::build::{Build, Commands};
use super::cache::Entry;
use super::code::Code;
use super::language::{Driver, Language};
use super::repair::form::{EITHER, Form, READS, WRITES};
use super::repair::mask::Syntax;
use crate::base::files;
use crate::base::text::regex;
use crate::format::shapes::Shape;
use crate::model::{Install, MachineFault, Result, StoredAs, Warning};
use serde_json::json;
use std::path::{Path, PathBuf};

pub const CSHARP: Language = Language {
    name: "csharp",
    dialects: &[("cs", ""), ("c#", "")],
    extensions: &["cs"],
    tools: &["dotnet"],
    install: Install::Site { name: "the .NET SDK", site: "dot.net" },
    commands: Commands {
        compile: "{tool} -nologo -optimize -unsafe -warn:0 -utf8output {judge} -out:main.dll {flags} {source}",
        run: "{runtime} {built}/main.dll",
    },
    least_megabytes: 128,
    empty: "class Program { static void Main() {} }\n",
    may_vary: r"\b(?:Random|GetHashCode|HashCode|Stopwatch|DateTime|Parallel)\b",
    syntax: Syntax { quotes: &["\"\"\"", "\"", "'"], ..Syntax::LIKE_C },
    shrink_runs: 1_000,
    driver: &Dotnet,
};

/// What a project made by `dotnet new console`, as the judge's is, may use with no `using`.
const IMPLICIT: [&str; 7] = [
    "System",
    "System.Collections.Generic",
    "System.IO",
    "System.Linq",
    "System.Net.Http",
    "System.Threading",
    "System.Threading.Tasks",
];

const SETTINGS: [(&str, &str); 4] = [
    // A debugger's sockets would lie outside the scratch folder.
    ("DOTNET_EnableDiagnostics", "0"),
    // This maps a file that is larger than a program may write.
    ("DOTNET_EnableWriteXorExecute", "0"),
    // 16 MiB, in hexadecimal. Otherwise it follows the processor's cache, and garbage could break the memory limit.
    ("DOTNET_GCgen0size", "1000000"),
    // Numbers are then written alike on any machine, with or without ICU.
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
];

struct Dotnet;

impl Driver for Dotnet {
    fn accepts(&self, stored: StoredAs, _: &str) -> bool {
        stored != StoredAs::Utf16
    }

    fn prepare(&self, code: &mut Code) -> Option<Warning> {
        code.given.env.extend(SETTINGS.map(|(name, value)| (name.into(), value.into())));
        None
    }

    fn path_options(&self) -> PathOptions {
        PathOptions::default()
    }

    fn find_neighbours(&self, _: &mut Code) {}

    fn redirects(&self, _: &str) -> Vec<Form> {
        vec![
            Form::file(r"\b(?:new\s+StreamReader|File\.(?:OpenRead|OpenText|ReadAll\w+|ReadLines))\s*\(", READS),
            Form::file(r"\b(?:new\s+StreamWriter|File\.(?:OpenWrite|CreateText|WriteAll\w+))\s*\(", WRITES),
            Form::file(r"\bnew\s+FileStream\s*\(", EITHER),
        ]
    }

    fn compile(&self, build: &Build) -> Result<Entry> {
        build.compile(|command, folder| {
            build.record_given_files(folder)?;
            let sdk = Sdk::newest(build, folder)?;
            let usings = IMPLICIT.map(|name| format!("global using {name};\n")).concat();
            files::write(&folder.join("Usings.cs"), usings.as_bytes())?;
            let framework = json!({ "name": "Microsoft.NETCore.App", "version": format!("{}.0", sdk.release) });
            let settings = json!({ "runtimeOptions": { "framework": framework } });
            files::write(&folder.join("main.runtimeconfig.json"), settings.to_string().as_bytes())?;

            let references = sdk.libraries.iter().map(|path| format!("-r:\"{}\"\n", path.display()));
            files::write(&folder.join("references.rsp"), String::from_iter(references).as_bytes())?;
            let mut command = command.to_vec();
            command.splice(1..1, [sdk.compiler.into(), "@references.rsp".into(), "Usings.cs".into()]);
            build.run(&command, folder)
        })
    }

    fn weak_tables(&self, code: &str) -> &'static [Shape] {
        let may_have_one = ["Dictionary", "HashSet", "Distinct", "GroupBy"].iter().any(|name| code.contains(name));
        if may_have_one { &[Shape::AntiDotnet] } else { &[] }
    }

    fn takes_other_sources(&self) -> bool {
        true
    }

    fn is_seldom_installed(&self) -> bool {
        true
    }
}

struct Sdk {
    /// Such as "8.0".
    release: String,
    compiler: PathBuf,
    libraries: Vec<PathBuf>,
}

impl Sdk {
    /// `dotnet` lists them oldest first, each as `VERSION [FOLDER]`. With only a runtime there are none.
    fn newest(build: &Build, folder: &Path) -> Result<Self> {
        let listed = build.ask(&build.tool_with("--list-sdks"), folder)?;
        let line = regex(r"(?m)^((\d+\.\d+)\S*) \[(.*)\]");
        let missing = || MachineFault::NoToolchain { tool: "csc", install: CSHARP.install };
        let (_, [version, release, sdks]) = line.captures_iter(&listed).last().ok_or_else(missing)?.extract();
        let packs = files::list(&Path::new(sdks).with_file_name("packs").join("Microsoft.NETCore.App.Ref"))?;
        let pack = packs.iter().map(|pack| pack.join(format!("ref/net{release}"))).rfind(|pack| pack.is_dir());
        let mut libraries = files::list(&pack.ok_or_else(missing)?)?;
        libraries.retain(|path| path.extension() == Some("dll".as_ref()));
        Ok(Self {
            release: release.into(),
            compiler: Path::new(sdks).join(version).join("Roslyn/bincore/csc.dll"),
            libraries,
        })
    }
}
