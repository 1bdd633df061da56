//! Records a C or C++ program that clang has compiled to WebAssembly, without optimisation and with
//! debugging information.
//!
//! [`prepare`] gives the program back with calls to the hooks below. They are its imports, and it
//! calls them directly. Each returns whether the program must stop. It can then be run many times,
//! each between [`begin`] and [`finish`].

mod containers;
mod dwarf;
mod instrument;
mod memory;
mod messages;
mod objects;
mod program;
mod recorder;
mod types;

use instrument::{NumberedLocals, Site};
use maze_lab_trace::{Fact, MOST_STEPS, Writer};
use memory::Memory;
use objects::{Objects, Overwrite};
use program::Program;
use recorder::{Going, Recorder};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc;
use types::Types;
use wasm_bindgen::prelude::*;

/// The trace is sent on after this many steps, so that Stop keeps most of it.
const STEPS_PER_PIECE: u32 = 5000;
/// Each of these is sent at once, so that a short program that hangs in a library shows where.
const FIRST_STEPS: u32 = 100;

#[wasm_bindgen]
extern "C" {
    /// The four bytes at an address of the program's memory.
    #[wasm_bindgen(js_namespace = tracerHost)]
    fn peek(address: u32) -> u32;

    #[wasm_bindgen(js_namespace = tracerHost)]
    fn poke(address: u32, bytes: &[u8]);

    #[wasm_bindgen(js_namespace = tracerHost)]
    fn send(words: Vec<i32>, steps: u32);
}

struct Prepared {
    program: Rc<Program>,
    sites: Rc<[Site]>,
    types: Types,
}

thread_local! {
    static PREPARED: RefCell<Option<Prepared>> = const { RefCell::new(None) };
    static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) };
}

fn hook(work: impl FnOnce(&mut Recorder) -> Going) -> bool {
    RECORDER.with_borrow_mut(|recorder| {
        let Some(recorder) = recorder else { return true };
        let before = recorder.steps;
        let must_stop = work(recorder).is_err();
        // Nobody looks at a test's runs, which have a lower limit.
        let is_watched = recorder.steps <= FIRST_STEPS && recorder.most_steps == MOST_STEPS;
        if recorder.steps != before && (is_watched || recorder.steps % STEPS_PER_PIECE == 0) {
            send(recorder.objects.trace.take(), recorder.steps);
        }
        must_stop
    })
}

fn tell(work: impl FnOnce(&mut Recorder)) -> bool {
    hook(|recorder| {
        work(recorder);
        Ok(())
    })
}

/// Sends the errors and the warnings in what the compiler printed.
#[wasm_bindgen(js_name = sendMessages)]
pub fn send_messages(log: &str, name: &str, source: &str) {
    let mut trace = Writer::default();
    messages::write_messages(&mut trace, log, name, source);
    send(trace.take(), 0);
}

/// Returns the program to run in the place of this one.
#[wasm_bindgen]
pub fn prepare(compiled: &[u8]) -> Result<Vec<u8>, JsError> {
    let (prepared, wasm) = instrumented(compiled).map_err(|error| JsError::new(&error.to_string()))?;
    PREPARED.set(Some(prepared));
    Ok(wasm)
}

/// Begins a recording of the program that was prepared last.
#[wasm_bindgen]
pub fn begin(most_steps: Option<u32>) {
    let most_steps = most_steps.unwrap_or(MOST_STEPS).min(MOST_STEPS);
    RECORDER.set(PREPARED.with_borrow(|prepared| {
        let Prepared { program, sites, types } = prepared.as_ref()?;
        let objects = Objects::new(types.clone(), Memory(peek));
        Some(Recorder::new(objects, program.clone(), sites.clone(), most_steps))
    }));
}

/// Has a grid's cells overwritten as a step begins. `copies` has a row and a column for each cell, and then
/// those of the cell whose value it gets.
#[wasm_bindgen]
pub fn overwrite(step: u32, grid: u32, copies: &[u32]) {
    let copies = copies.chunks_exact(4).map(|four| ([four[0], four[1]], [four[2], four[3]])).collect();
    tell(|recorder| recorder.overwrites.push(Overwrite { step, grid, copies, poke }));
}

fn instrumented(compiled: &[u8]) -> anyhow::Result<(Prepared, Vec<u8>)> {
    // Only the parser knows the numbers by which the debugging information names the locals.
    let (sender, numbered) = mpsc::channel();
    let mut config = walrus::ModuleConfig::new();
    config.generate_name_section(false).on_parse(move |module, ids| {
        let locals = |function| (0..).map_while(|number| ids.get_local(function, number).ok()).collect();
        let all: NumberedLocals = module.funcs.iter_local().map(|(id, _)| (id, locals(id))).collect();
        Ok(sender.send(all)?)
    });
    let mut module = config.parse(compiled)?;
    let mut types = Types::new();
    let program = Program::read(&dwarf::Debugging::new(&module)?, &mut types)?;
    let sites = instrument::instrument(&mut module, &program, &numbered.try_recv()?);
    Ok((Prepared { program: program.into(), sites: sites.into(), types }, module.emit_wasm()))
}

/// Sends the rest of the trace. `crash` is the browser's word for a trap, which may be one of the hooks' own.
#[wasm_bindgen]
pub fn finish(status: i32, crash: Option<String>) {
    let Some(mut recorder) = RECORDER.take() else { return };
    match crash {
        Some(text) if text.to_lowercase().contains("unreachable") => {
            _ = recorder.halt(Fact::Abort, [0; 2], "")
        }
        Some(text) => _ = recorder.halt(Fact::Crash, [0; 2], &text),
        None if status != 0 => _ = recorder.halt(Fact::Exit, [status, 0], ""),
        None => recorder.settle(),
    }
    send(recorder.objects.trace.take(), recorder.steps);
}

/// One of the student's functions begins.
#[wasm_bindgen]
pub fn enter(function: usize) -> bool {
    hook(|recorder| recorder.enter(function))
}

#[wasm_bindgen]
pub fn leave() -> bool {
    hook(Recorder::leave)
}

/// A WebAssembly local that holds the address of some variables has been set.
#[wasm_bindgen]
pub fn local(number: u32, value: u32) -> bool {
    hook(|recorder| recorder.local(number, value))
}

#[wasm_bindgen]
pub fn line(site: usize) -> bool {
    hook(|recorder| recorder.line(site))
}

#[wasm_bindgen]
pub fn lap() -> bool {
    tell(Recorder::lap)
}

#[wasm_bindgen]
pub fn load(address: u32) -> bool {
    hook(|recorder| recorder.load(address))
}

#[wasm_bindgen]
pub fn store(address: u32, size: u32) -> bool {
    hook(|recorder| recorder.store(address, size))
}

#[wasm_bindgen]
pub fn library_store(address: u32, size: u32) -> bool {
    hook(|recorder| recorder.library_store(address, size))
}

/// A container is asked for one of its elements.
#[wasm_bindgen]
pub fn index(container: u32, index: u32) -> bool {
    hook(|recorder| recorder.index(container, index))
}

/// A container is asked for its first or its last element.
#[wasm_bindgen]
pub fn take(container: u32) -> bool {
    hook(|recorder| recorder.take(container))
}

#[wasm_bindgen]
pub fn mute(is_muted: bool) -> bool {
    tell(|recorder| recorder.mute(is_muted))
}

/// `malloc` has given out a block, or has no room if `address` is 0.
#[wasm_bindgen]
pub fn allocated(address: u32, size: u32) -> bool {
    match address {
        0 => hook(|recorder| recorder.halt(Fact::Memory, [0; 2], "")),
        _ => tell(|recorder| recorder.objects.blocks.add(address, size)),
    }
}

#[wasm_bindgen]
pub fn freed(address: u32) -> bool {
    tell(|Recorder { objects, .. }| {
        if let Some(block) = objects.blocks.remove(address) {
            objects.drop_within(block);
        }
    })
}

#[wasm_bindgen]
pub fn threw() -> bool {
    hook(|recorder| recorder.halt(Fact::Throw, [0; 2], ""))
}

#[wasm_bindgen]
pub fn output(stream: u32, bytes: &[u8]) -> bool {
    hook(|recorder| recorder.output(stream, bytes))
}

#[wasm_bindgen(js_name = inputRanOut)]
pub fn input_ran_out() {
    tell(|recorder| recorder.note(Fact::Input, [0; 2], ""));
}

#[wasm_bindgen(js_name = fileIsMissing)]
pub fn file_is_missing(name: &str) {
    tell(|recorder| recorder.note(Fact::File, [0; 2], name));
}

/// clang's check of an index has failed. `report` leads to its file, line and column, and then to the array's type.
#[wasm_bindgen(js_name = outOfBounds)]
pub fn out_of_bounds(report: u32, index: i32, source: &str) -> bool {
    let memory = Memory(peek);
    let [file, line, column, array, index_type] = [0, 4, 8, 12, 16].map(|at| memory.word(report + at));
    let text = |address| String::from_utf8_lossy(&memory.string(address)).into_owned();
    // An index that is wider than a pointer is given by its address.
    let is_wide = memory.word(index_type) >> 17 & 0x7fff > 5;
    let index = if is_wide { memory.word(index.cast_unsigned()).cast_signed() } else { index };
    let in_source =
        (!text(file).contains('/')).then(|| messages::indexed_at(source, line as usize, column as usize));
    let ((name, is_written), length) =
        (in_source.unwrap_or_default(), messages::first_bound(&text(array + 4)));
    hook(|recorder| recorder.out_of_range([index, length.unwrap_or(-1)], name, is_written))
}
