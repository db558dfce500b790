package guard

import (
	"slices"

	"offguard/ai/action"
	"offguard/ai/trace"
	"offguard/game/simulation/world"
)

// EventEffect is the trace event for an executor's changing the world through a resource.
const EventEffect trace.Kind = "effect"

const cancelTimeout = world.Second

type entry = action.Entry[Order]

// Act is the host's half of a tick, for each guard in ID order.
func (env *Env) Act() {
	const batch = 16
	for guards := range slices.Chunk(env.guards, batch) {
		env.fetch(guards)
		for _, g := range guards {
			g.act()
		}
	}
}

// fetch reads a little of each part of some guards that act will need. A crowd outgrows the
// processor's cache, and reads that depend on nothing wait for memory together instead of in turn.
func (env *Env) fetch(guards []*Guard) {
	sum := 0
	for _, g := range guards {
		sum += int(g.Agent) + len(g.Motion.Path) + g.Motion.Stuck + int(g.Hold.Hold) + len(g.Delays.Results) +
			len(g.Mail.Outbox.Letters) + int(g.Mail.DownUntil) + int(g.Mind.Mode.State) + int(g.Mind.Query.Due)
	}
	for _, g := range guards {
		if entries := env.Ledger.Entries[g.Agent]; len(entries) > 0 {
			sum += int(entries[0].Instance) + int(entries[0].Order.Ticks) + int(entries[0].Phase) + int(entries[0].Event)
		}
		if path := g.Motion.Path; len(path) > 0 {
			sum += int(path[0].X)
		}
	}
	env.fetched = sum
}

// act delivers what workers have found, admits
// the guard's commands, and runs his executors, those that are stopping too.
func (g *Guard) act() {
	ledger, log := g.env.Ledger, g.env.log
	log.Begin(g.now(), g.name)
	if log.Recording {
		log.OnSnapshot(g.Board.Snapshot)
	}
	if g.Mail.Outbox.Unsent() && !g.crashesBeforeSending() {
		g.sendCommands()
	}
	if g.Mind.Query.Pending() && !g.MindIsDown() && (g.planned || !g.needsPlanner()) {
		g.kind.scheduler.Deliver(g)
	}
	g.checkStation()
	g.deliverResults()
	if g.now() >= g.Delays.AdmitFrom {
		ledger.Admit(g.Agent, g.now(), (*host)(g))
	}
	g.Body().Parrying = false
	// Backwards, because an instance that has stopped leaves the list.
	for i := len(g.Commands()) - 1; i >= 0; i-- {
		switch e := &g.Commands()[i]; {
		case e.Phase == action.Running && !g.Delays.awaits(e.Instance):
			log.Because(e.Event)
			g.execute(e)
		case e.Phase.Stopping():
			log.Because(e.Event)
			g.windDown(e)
		}
	}
	g.planned, g.answer = false, nil
	g.fileQueries()
}

func (g *Guard) execute(e *entry) {
	x, instance := &executors[e.Order.Task], e.Instance
	if reason := g.invalidity(e); reason != "" {
		g.env.Ledger.Invalidate(g.Agent, instance, g.now(), reason)
	} else if p := x.run(g, e); p.over {
		g.noteEnding(e, p)
		g.report(instance, p.failure)
	}
}

// noteEnding makes what ended an action the cause of its result, and not whatever began it.
func (g *Guard) noteEnding(e *entry, p progress) {
	kind, what := EventPerceive, " has done its work"
	switch {
	case p.failure != "" && g.env.log.Cause() != e.Event: // the executor has named a cause
		return
	case p.failure != "":
		what = " cannot go on: "
	case e.Order.Ticks != 0 || e.Order.Task == TaskSwing:
		kind, what = trace.Timer, "'s time was up"
	case e.Order.Task == TaskMove || e.Order.Task == TaskPursue:
		what = " has brought him there"
	}
	if event := g.env.log.Root(kind); event != nil {
		event.Reason = e.Action + what + p.failure
	}
}

// invalidity says why what a running instance was admitted on no longer holds.
func (g *Guard) invalidity(e *entry) string {
	if executors[e.Order.Task].target == throughout && g.lostTarget(e) {
		return "the target is lost"
	}
	if g.Motion.Bars != g.env.World.Bars && g.Owner(Mover) == e && g.wayIsBarred() {
		return "a door on his way was barred"
	}
	return ""
}

func (g *Guard) lostTarget(e *entry) bool {
	tracking := &g.Facts().Tracking
	if tracking.Value && tracking.Version == e.Order.Target {
		return false
	}
	tracking.Read(g.env.log)
	return true
}

func (g *Guard) windDown(e *entry) {
	halted := g.Owner(Mover) != e || g.halt()
	if halted && g.elapsed(e) >= executors[e.Order.Task].stopTime && g.acknowledges(e) {
		g.env.Ledger.Stopped(g.Agent, e.Instance)
	}
}

// host is the guard as the ledger sees him.
type host Guard

func (h *host) Refuse(e *entry) string {
	g, x := (*Guard)(h), &executors[e.Order.Task]
	switch {
	case x.target != 0 && g.lostTarget(e):
		return "the target is lost"
	case g.refusedByChaos():
		return "an injected rejection"
	case x.refuse != nil:
		return x.refuse(g, e)
	default:
		return ""
	}
}

func (h *host) Start(e *entry) {
	if start := executors[e.Order.Task].start; start != nil {
		start((*Guard)(h), e)
	}
	cause := h.env.log.Cause()
	(*Guard)(h).announce(intents[e.Action])
	h.env.log.Because(cause)
}

// effect traces a change to the world, for the checker to match against the resource's owner.
func (g *Guard) effect(e *entry, through Resource, what string) {
	if event := g.env.log.Add(EventEffect); event != nil {
		event.Instance, event.Owner, event.Reason = uint64(e.Instance), e.Owner(), what
		event.Resource = g.env.Ledger.Slot(g.Resources[through]).Name
	}
	g.Arms.Event = g.env.log.Cause()
}

// Doing returns the running instance of a task, or nil.
func (g *Guard) Doing(task Task) *action.Entry[Order] {
	for i := range g.Commands() {
		if e := &g.Commands()[i]; e.Order.Task == task && e.Phase == action.Running {
			return e
		}
	}
	return nil
}

func (g *Guard) elapsed(e *entry) int64 { return g.now() - e.Since }
