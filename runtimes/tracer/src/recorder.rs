//! Follows a running program's calls and lines, and stops it at a fault or a limit.

use crate::instrument::Site;
use crate::objects::{Member, Objects, Origin, Overwrite, Sequence};
use crate::program::{Program, Variable};
use maze_lab_trace::{Fact, GLOBALS, Id, MOST_OUTPUT, MOST_WORDS};
use std::collections::HashSet;
use std::rc::Rc;

/// Every browser's own stack has room for this many calls, so a run ends alike in all of them.
const MOST_CALLS: usize = 3000;
/// The stack lies at the bottom of the memory. An address below this is a null pointer, or a field of one.
const NULL_PAGE: u32 = 4096;
/// A frame that begins lower has used the stack up, and one that begins higher has gone round past 0.
const STACK: std::ops::Range<u32> = 1 << 16..1 << 28;

/// The program must not go on.
pub struct Halt;
pub type Going = Result<(), Halt>;

pub struct Recorder {
    pub objects: Objects,
    program: Rc<Program>,
    sites: Rc<[Site]>,
    calls: Vec<Call>,
    pub steps: u32,
    pub most_steps: u32,
    /// Those that have yet to be made.
    pub overwrites: Vec<Overwrite>,
    output: usize,
    /// Whether a loop has begun a lap in this step, and whether it has begun a second.
    has_lapped: bool,
    is_step_due: bool,
    /// While this is above 0, stores are not recorded.
    muted: u32,
    overread_lines: HashSet<u32>,
    /// Whether this step has read past an array.
    is_astray: bool,
    has_halted: bool,
}

struct Call {
    function: usize,
    /// It has none until its first line runs.
    frame: Option<Id>,
    line: u32,
    locals: Vec<(u32, u32)>,
    has_new_locals: bool,
}

impl Recorder {
    pub fn new(objects: Objects, program: Rc<Program>, sites: Rc<[Site]>, most_steps: u32) -> Self {
        Self {
            objects,
            program,
            sites,
            calls: Vec::new(),
            steps: 0,
            most_steps,
            overwrites: Vec::new(),
            output: 0,
            has_lapped: false,
            is_step_due: false,
            muted: 0,
            overread_lines: HashSet::new(),
            is_astray: false,
            has_halted: false,
        }
    }

    pub fn enter(&mut self, function: usize) -> Going {
        if self.calls.len() == MOST_CALLS {
            return self.halt(Fact::Recursion, [MOST_CALLS as i32, 0], "");
        }
        self.calls.push(Call { function, frame: None, line: 0, locals: Vec::new(), has_new_locals: false });
        Ok(())
    }

    pub fn leave(&mut self) -> Going {
        self.settle();
        let Some(Call { function, frame: Some(frame), locals, .. }) = self.calls.pop() else { return Ok(()) };
        let function = &self.program.functions[function];
        let Objects { memory, types, .. } = &mut self.objects;
        let ends = function.variables.iter().filter(|variable| variable.location.is_in_frame).filter_map(
            |variable| {
                variable
                    .place(*memory, types, &locals)
                    .map(|(address, type_id)| address + types[type_id].size)
            },
        );
        let end = ends.max().unwrap_or(0);
        self.objects.drop_frame(frame, end);
        self.muted += u32::from(self.calls.is_empty() && function.name == "main");
        // The rest of the caller's line is a step of its own.
        match self.calls.last() {
            Some(&Call { line, frame: Some(frame), .. }) => self.step(line, frame),
            _ => Ok(()),
        }
    }

    pub fn local(&mut self, number: u32, value: u32) -> Going {
        let Some(call) = self.calls.last_mut() else { return Ok(()) };
        call.locals.retain(|known| known.0 != number);
        call.locals.push((number, value));
        call.has_new_locals = true;
        if STACK.contains(&value) {
            Ok(())
        } else {
            self.halt(Fact::Recursion, [self.calls.len() as i32, 0], "")
        }
    }

    pub fn line(&mut self, site: usize) -> Going {
        let Site { line, address } = self.sites[site];
        let Some(call) = self.calls.last().filter(|call| call.line != line || self.is_step_due) else {
            return Ok(());
        };
        let (function, known, is_lap) = (call.function, call.frame, call.line == line);
        self.settle();
        if self.steps == 0 {
            let globals = members(&mut self.objects, &self.program.globals, &[]);
            self.objects.add_frame(GLOBALS, "", globals);
            self.objects.write_new();
        }
        let frame = known.unwrap_or_else(|| self.objects.trace.new_id());
        self.step(line, frame)?;
        self.has_lapped = is_lap;
        let function = &self.program.functions[function];
        let [callers @ .., call] = &mut self.calls[..] else { return Ok(()) };
        (call.line, call.frame) = (line, Some(frame));
        if known.is_none() {
            let variables = members(&mut self.objects, &function.variables, &call.locals);
            call.has_new_locals = false;
            self.objects.add_frame(frame, &function.name, variables);
            self.objects.write_new();
            self.objects.trace.call(frame, callers.last().and_then(|caller| caller.frame).unwrap_or(GLOBALS));
        }
        for (index, variable) in function.variables.iter().enumerate() {
            if variable.scope.as_ref().is_some_and(|scope| !scope.iter().any(|code| code.contains(&address)))
            {
                self.objects.unset_member(frame, index);
            }
        }
        for overwrite in self.overwrites.extract_if(.., |overwrite| overwrite.step <= self.steps) {
            self.objects.overwrite(&overwrite);
        }
        Ok(())
    }

    /// A loop that is all on one line has a step for each lap.
    pub fn lap(&mut self) {
        self.is_step_due = std::mem::replace(&mut self.has_lapped, true);
    }

    pub fn load(&mut self, address: u32) -> Going {
        self.check_address(address, false)?;
        // What lies past an array may happen to be the maze.
        if !self.is_astray {
            self.objects.note_load(address);
        }
        Ok(())
    }

    pub fn store(&mut self, address: u32, size: u32) -> Going {
        self.check_address(address, true)?;
        self.library_store(address, size)
    }

    pub fn library_store(&mut self, address: u32, size: u32) -> Going {
        if address < NULL_PAGE && size > 0 {
            return self.halt(Fact::Null, [0; 2], "");
        }
        if self.muted == 0 {
            self.objects.note_store(address, size);
        }
        Ok(())
    }

    pub fn index(&mut self, container: u32, index: u32) -> Going {
        match self.objects.container_at(container, Some(index)) {
            // A string may be asked for the 0 at its end.
            Some(Sequence { name, length, is_string }) if index >= length + u32::from(is_string) => {
                self.halt(Fact::Index, [index.cast_signed(), length as i32], &name)
            }
            _ => Ok(()),
        }
    }

    /// Many programs read just past an array and still work, so only a write ends the run.
    pub fn out_of_range(&mut self, numbers: [i32; 2], name: &str, is_written: bool) -> Going {
        if is_written {
            return self.halt(Fact::Index, numbers, name);
        }
        self.is_astray = true;
        if self.overread_lines.insert(self.running_line()) {
            self.note(Fact::Overread, numbers, name);
        }
        Ok(())
    }

    pub fn take(&mut self, container: u32) -> Going {
        match self.objects.container_at(container, None) {
            Some(Sequence { name, length: 0, .. }) => self.halt(Fact::Empty, [0; 2], &name),
            _ => Ok(()),
        }
    }

    pub fn mute(&mut self, is_muted: bool) {
        self.settle();
        self.muted = if is_muted { self.muted + 1 } else { self.muted - 1 };
    }

    pub fn output(&mut self, stream: u32, bytes: &[u8]) -> Going {
        let fitting = bytes.len().min(MOST_OUTPUT - self.output);
        self.objects.trace.output(stream, &bytes[..fitting]);
        self.output += fitting;
        if fitting < bytes.len() { self.halt(Fact::Output, [0; 2], "") } else { Ok(()) }
    }

    /// Records something about the line that is running.
    pub fn note(&mut self, fact: Fact, numbers: [i32; 2], text: &str) {
        self.objects.trace.fact(fact, self.running_line(), numbers, text);
    }

    fn running_line(&self) -> u32 {
        self.calls.iter().rev().map(|call| call.line).find(|&line| line > 0).unwrap_or(0)
    }

    pub fn halt(&mut self, fact: Fact, numbers: [i32; 2], text: &str) -> Going {
        if !std::mem::replace(&mut self.has_halted, true) {
            self.settle();
            self.note(fact, numbers, text);
        }
        Err(Halt)
    }

    pub fn settle(&mut self) {
        if let Some(call @ &mut Call { frame: Some(frame), has_new_locals: true, .. }) = self.calls.last_mut()
        {
            call.has_new_locals = false;
            for (index, variable) in self.program.functions[call.function].variables.iter().enumerate() {
                if let Some(place) =
                    variable.place(self.objects.memory, &mut self.objects.types, &call.locals)
                {
                    self.objects.place_member(frame, index, place);
                }
            }
        }
        self.objects.settle();
    }

    fn step(&mut self, line: u32, frame: Id) -> Going {
        if self.steps == self.most_steps {
            return self.halt(Fact::Steps, [0; 2], "");
        }
        if self.objects.trace.length() > MOST_WORDS {
            return self.halt(Fact::Recording, [0; 2], "");
        }
        (self.steps, self.has_lapped, self.is_step_due) = (self.steps + 1, false, false);
        self.is_astray = false;
        self.objects.trace.step(line, frame);
        Ok(())
    }

    fn check_address(&mut self, address: u32, is_written: bool) -> Going {
        if address < NULL_PAGE {
            return self.halt(Fact::Null, [0; 2], "");
        }
        match self.objects.overrun_at(address) {
            Some((Sequence { name, length, .. }, index)) => {
                self.out_of_range([index, length as i32], &name, is_written)
            }
            None => Ok(()),
        }
    }
}

fn members(objects: &mut Objects, variables: &[Variable], locals: &[(u32, u32)]) -> Vec<Member> {
    let member = |variable: &Variable| Member {
        origin: Origin { name: variable.name.clone(), line: variable.line, row_of: None },
        place: variable.place(objects.memory, &mut objects.types, locals),
        is_set: variable.is_parameter || variable.location.local.is_none(),
    };
    variables.iter().map(member).collect()
}
