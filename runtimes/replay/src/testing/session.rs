//! A test is plain `async` code that waits for each run. The page asks it what to run, and hands it the trace.

use super::feed::Feed;
use super::outcome::Outcome;
use super::terms::{Report, Request};
use crate::trace::Trace;
use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// What passes between a test and the page.
#[derive(Default)]
pub struct Exchange {
    request: Cell<Option<Request>>,
    /// A trace's words, and how many steps its run took.
    reply: Cell<Option<(Vec<i32>, u32)>>,
    pub report: RefCell<Report>,
}

pub struct Runner<'a> {
    pub exchange: &'a Exchange,
    pub feed: &'a Feed,
}

impl Runner<'_> {
    pub async fn outcome(&self, walls: &[bool], most_steps: u32) -> Outcome {
        let (trace, steps) = self.run(walls, most_steps, true).await;
        Outcome::of(&trace, steps.min(most_steps), most_steps)
    }

    pub async fn trace(&self, walls: &[bool], most_steps: u32) -> Trace {
        self.run(walls, most_steps, false).await.0
    }

    async fn run(&self, walls: &[bool], most_steps: u32, is_counted: bool) -> (Trace, u32) {
        let (texts, overwrites) = self.feed.give(walls);
        self.exchange.request.set(Some(Request { texts, overwrites, most_steps, is_counted }));
        let (words, steps) =
            std::future::poll_fn(|_| self.exchange.reply.take().map_or(Poll::Pending, Poll::Ready)).await;
        (Trace::new(words), steps)
    }
}

pub struct Session {
    exchange: Rc<Exchange>,
    work: Option<Pin<Box<dyn Future<Output = Report>>>>,
}

impl Session {
    pub fn new<Work: Future<Output = Report> + 'static>(begin: impl FnOnce(Rc<Exchange>) -> Work) -> Self {
        let exchange = Rc::new(Exchange::default());
        Self { work: Some(Box::pin(begin(exchange.clone()))), exchange }
    }

    /// Nothing once the test is over. `reply` is what came of the request before.
    pub fn advance(&mut self, reply: Option<(Vec<i32>, u32)>) -> Option<Request> {
        self.exchange.reply.set(reply);
        if let Poll::Ready(report) =
            self.work.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.exchange.report.replace(report);
            self.work = None;
        }
        self.exchange.request.take()
    }

    pub fn report(&self) -> Report {
        self.exchange.report.borrow().clone()
    }
}
