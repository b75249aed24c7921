name: Rust
optional: true
extensions: [.rs]
main_files: [main.rs, src/main.rs]
packages: {apt: rustc, dnf: rust, pacman: rust, zypper: rust, conda: rust}
tool: rustc
proxy: rustup which rustc
builds_on: c
version: '{tool} --version'
oldest: '1.63'
compile:
  readable: ['{tool}', '{prefix}/lib/rustlib', '{prefix}/lib/librustc*', '{prefix}/lib/libstd-*', '{prefix}/lib/libLLVM*']
  # conda-forge's linker adds a library path, with which a static program crashes unless it has a fixed address.
  flags: -O --cap-lints allow --crate-name solution -C codegen-units=1 -C strip=symbols -C target-feature=+crt-static
    -C relocation-model=static -C linker={base_tool} --cfg online_judge
  command: '{tool} {flags} -o .out/solution ./{main}'
  dialects:
    - {standard: '2021', flags: --edition 2021}
    - {standard: '2018', flags: --edition 2018, note: 'It does not compile as Rust 2021, so it was built as Rust 2018.'}
    - {standard: '2015', flags: --edition 2015, note: 'It does not compile as Rust 2021, so it was built as Rust 2015.'}
    - {standard: '2024', flags: --edition 2024, note: 'It does not compile as Rust 2021, so it was built as Rust 2024.'}
  messages:
    in_source: '^error.*\n\s*--> '
    no_main: '\Aerror\[E0601\]'
run:
  command: ../program/solution
  out_of_memory: '^memory allocation of \d+ bytes failed|has overflowed its stack'
driver:
  helpers:
    files: [values.rs, nodes.rs, wire.rs]
    command: '{tool} --edition 2021 -O --crate-type rlib --crate-name umpire_driver -o .out/libumpire_driver.rlib wire.rs'
  beside: umpire_driver.rs
  inclusion: 'extern crate umpire_driver; include!("umpire_driver.rs");'
  compile: '{tool} {flags} --extern umpire_driver={helpers}/libumpire_driver.rlib -o .out/solution ./{main}'
  variants:
    - {}
    - {is_program: 'yes'}
    - {scope: 'Solution::'}
    - {scope: 'Solution::', is_program: 'yes'}
    - {scope: 'Solution.'}
    - {scope: 'Solution.', is_program: 'yes'}
    - {scope: 'Solution::', snake: 'yes'}
    - {scope: 'Solution::', snake: 'yes', is_program: 'yes'}
    - {lends: 'yes'}
    - {lends: 'yes', is_program: 'yes'}
  class_variants: [{}, {is_program: 'yes'}]
  messages:
    in_driver: '\Aerror.*\n\s*--> \S*umpire_driver\.rs:'
    has_main: '\Aerror\[E0428\]: the name `main`.*\n\s*--> \S*umpire_driver\.rs:'
    no_function: '\Aerror\[E0(?:423|425|433|599)\]'
  repairs:
    - when: '^error\[E04(?:12|25)\]: cannot find type `Solution`.*\n\s*--> ([^:\n]+):(\d+):'
      find: '\bimpl\s+Solution\b'
      prepends_unless: '\bstruct\s+Solution\b|^\s*#!\['
      with: 'struct Solution; '
      note: '{}, line {}: it is written for a site that supplies `struct Solution`, so that was added.'
  export: {files: [export.mustache]}
nodes:
  defined: '\bstruct\s+{name}\b'
  definitions:
    ListNode: '#[derive(PartialEq, Eq, Clone, Debug)] pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
               impl ListNode { fn new(val: i32) -> Self { ListNode { val, next: None } } }'
    TreeNode: '#[derive(PartialEq, Eq, Debug)] pub struct TreeNode { pub val: i32,
               pub left: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
               pub right: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>> }
               impl TreeNode { pub fn new(val: i32) -> Self { TreeNode { val, left: None, right: None } } }'
signs:
  state: '\bstatic\s+(?:mut\b|\w+\s*:[^=]*\b(?:[A-Z]\w*[a-z]))|\bthread_local\b|\bthread::'
  chance: '\b(?:SystemTime|Instant|RandomState)\b|/dev/u?random|rdtsc|rdrand'
  hash_order: '(?s)\bHash(?:Map|Set)\b.*(?:\.(?:iter|keys|values|into_\w+|drain)\w*\(|\bin\s+&?\w+\s*\{)'
symptoms: symptoms.yaml
probes:
  audit: {flags: -C overflow-checks=on, finding: 'attempt to .* with overflow'}
  overflow: {flags: -C overflow-checks=on}
spelling:
  types:
    int: [i32, i32, '0']
    long: [i64, i64, '0']
    double: [f64, f64, '0.0']
    bool: [bool, bool, 'false']
    char: [char, char, "' '"]
    string: [String, String, 'String::new()']
    ListNode: [Option<Box<ListNode>>, Option<Box<ListNode>>, None]
    TreeNode: [Option<Rc<RefCell<TreeNode>>>, Option<Rc<RefCell<TreeNode>>>, None]
    void: [(), (), '']
  array: 'Vec<{}>'
  empty_array: 'Vec::new()'
  reserved: answer as box fn impl in let loop match mod move ref self type use where
