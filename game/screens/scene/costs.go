package scene

import (
	"time"

	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// tickTime is how long a tick and its frame may take before the game slows.
const tickTime = time.Second / world.Second

// part is something that takes time: a [sim.Phase], or one of the following.
type part int

const (
	recording  = part(sim.PhaseCount) + iota // the replay and the trace
	snapshots                                // for rewinding and the autosave
	drawing                                  // without what the graphics card does afterwards
	presenting                               // the rest of an update: the overlay, the camera and the sound

	partCount
)

func (p part) String() string {
	if p < recording {
		return sim.Phase(p).String()
	}
	return [...]string{"recording", "snapshots", "drawing", "overlay, camera and sound"}[p-recording]
}

// costs is what some stretch of play took, and the work that was done in it.
type costs struct {
	Span                           time.Duration
	Spent                          [partCount]time.Duration
	Ticks, Frames, Rounds, Queries int
	Alert                          int // at its end
}

// each is a part's mean time for a tick or, if it is drawing, for a frame.
func (c *costs) each(p part) time.Duration {
	if p == drawing {
		return c.Spent[p] / time.Duration(max(1, c.Frames))
	}
	return c.Spent[p] / time.Duration(max(1, c.Ticks))
}

// meter times the game, a second of play at a time.
type meter struct {
	last, now costs
	began     time.Time // of now
	mark      time.Time // up to which time has been charged
	ticked    time.Time

	snapshot   time.Duration // what the latest took
	tick       time.Duration // and the latest tick, with its recording
	sinceFrame time.Duration // spent on updates
}

// start reads only the monotonic clock, because in a browser each clock is a call to JavaScript.
func (m *meter) start() { m.mark = epoch.Add(time.Since(epoch)) }

var epoch = time.Now()

// charge puts the time since the last call down to a part, and returns it.
func (m *meter) charge(p part) time.Duration {
	before := m.mark
	m.start()
	spent := m.mark.Sub(before)
	m.now.Spent[p] += spent
	m.sinceFrame += spent
	return spent
}

func (m *meter) drew() {
	m.charge(drawing)
	m.now.Frames, m.sinceFrame = m.now.Frames+1, 0
}

// late reports whether the updates since the last frame have taken so long that one more tick would only put the next further off.
func (m *meter) late() bool { return m.sinceFrame > tickTime }

// TickTime returns how long the latest tick took, with its recording.
func (g *Game) TickTime() time.Duration { return g.meter.tick }

// step runs one tick of a session, and times it.
func (m *meter) step(s *session.Session, input world.Input) error {
	if m.charge(presenting); m.mark.Sub(m.ticked) > 2*time.Second || m.now.Ticks == 0 { // a pause is not play
		m.now, m.began = costs{}, m.mark
	}
	began := m.mark
	run, interval, recorded := s.Sim, save.SnapshotInterval(s.Sim), s.Behind() && !s.Watching()
	if showsCosts(s) {
		run.OnPhase = func(p sim.Phase) { m.charge(part(p)) }
	}
	err := s.Step(input)
	if run.OnPhase = nil; run.World.Tick%interval == 0 && !recorded {
		m.snapshot = m.charge(snapshots)
	} else {
		m.charge(recording)
	}
	now := &m.now
	m.tick = m.mark.Sub(began)
	now.Ticks, now.Rounds, now.Queries, m.ticked = now.Ticks+1, now.Rounds+run.Work.Rounds, now.Queries+run.Work.Queries, m.mark
	if now.Span = m.mark.Sub(m.began); now.Span >= time.Second {
		// A crowd's snapshots are far apart, so the latest is spread over the ticks between two.
		now.Spent[snapshots], now.Alert = m.snapshot*time.Duration(now.Ticks)/time.Duration(interval), run.Alert()
		m.last, m.now = *now, costs{}
	}
	return err
}
