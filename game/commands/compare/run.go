package compare

import (
	"offguard/ai/trace"
	"offguard/game/keeping/save"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// sampleEvery is the ticks between two samples of the guards.
const sampleEvery = 6

// Run is one side's play of one seed.
type Run struct {
	thief.Result
	End   geom.Vec // where the thief was
	OnMap bool     // it was on the comparison's map

	Wounds, Felled       int // that the thief took, and guards who were down at the end
	Attacks              int // swings and shots that guards began
	Rejections, Thrashes int
	Modes                []Stay
	// Trail is a digest of where the guards were, in which modes, and how it ended.
	Trail uint64
}

// Stay is how many samples found a guard in a mode.
type Stay struct {
	Mode    string
	Samples int
}

// Looks counts the samples in which each tile, row by row, was in some guard's cone.
type Looks struct {
	Tiles   []int
	Samples int

	marked []int // the last sample in which each tile was counted
}

func (l *Looks) add(other Looks) {
	if l.Tiles == nil && other.Tiles != nil {
		l.Tiles = make([]int, len(other.Tiles))
	}
	for i, count := range other.Tiles {
		l.Tiles[i] += count
	}
	l.Samples += other.Samples
}

func (l *Looks) sample(s *sim.Sim) {
	level := s.World.Level()
	if l.Tiles == nil {
		l.Tiles, l.marked = make([]int, len(level.Tiles)), make([]int, len(level.Tiles))
	}
	l.Samples++
	for _, g := range s.Guards {
		if g.Body().Gone || !g.CanSee() {
			continue
		}
		for tile := range s.World.Terrain.Covered(g.Cone()) {
			if i := tile.Y*level.Width + tile.X; l.marked[i] != l.Samples && !level.Tiles[i].Solid {
				l.marked[i] = l.Samples
				l.Tiles[i]++
			}
		}
	}
}

func (c *Comparison) play(trees *guard.Trees, seed uint64) (run Run, looks Looks, err error) {
	level := c.Map
	if seed != c.First {
		if level, err = c.Level(seed); err != nil {
			return run, looks, err
		}
	}
	run.OnMap = level == c.Map
	counts, health := map[trace.Kind]int{}, world.ThiefHealth
	// Cones are costly, so the more runs share a map, the fewer each takes, and each at other times.
	lookEvery := int64(sampleEvery)
	if c.sharesMap {
		lookEvery *= int64(min(1+c.Seeds/12, 10))
	}
	var last *sim.Sim
	watch := func(s *sim.Sim, _ world.Input) {
		if last == nil { // no guard acts on the first tick
			last, s.Agents().Log().Counts = s, counts
		}
		now := s.World.Bodies[world.ThiefBody].Health
		run.Wounds, health = run.Wounds+max(0, health-now), now
		if s.World.Tick%sampleEvery == 0 {
			run.sample(s)
		}
		if s.World.Tick%lookEvery == int64(seed%uint64(lookEvery)) && c.Maps && run.OnMap {
			looks.sample(s)
		}
	}
	err = save.Catch(func() (err error) {
		run.Result, err = thief.Play(level, c.options(trees, seed), c.Player, c.Ticks, watch)
		return err
	})
	if last != nil {
		run.finish(last, counts)
	}
	return run, looks, err
}

func (r *Run) note(values ...int64) {
	for _, value := range values {
		r.Trail = (r.Trail ^ uint64(value)) * 0x9e3779b97f4a7c15
		r.Trail ^= r.Trail >> 32
	}
}

func (r *Run) sample(s *sim.Sim) {
	for _, g := range s.Guards {
		body := g.Body()
		if !body.Alive() || !g.Mind.Mode.Active {
			continue
		}
		name, i := g.ModeName(), 0
		for i < len(r.Modes) && r.Modes[i].Mode != name {
			i++
		}
		if i == len(r.Modes) {
			r.Modes = append(r.Modes, Stay{Mode: name})
		}
		r.Modes[i].Samples++
		if began := g.Arms.Began; began > 0 && began > s.World.Tick-sampleEvery {
			r.Attacks++
		}
		r.note(int64(body.Pos.X), int64(body.Pos.Y), int64(body.Facing), int64(i))
	}
}

func (r *Run) finish(s *sim.Sim, counts map[trace.Kind]int) {
	r.End, r.Rejections, r.Thrashes = s.World.ThiefPos(), counts[trace.Reject], counts[trace.Thrash]
	for _, g := range s.Guards {
		if !g.Body().Alive() {
			r.Felled++
		}
	}
	r.note(r.Ticks, int64(r.Wounds), int64(r.Rejections), int64(r.Thrashes))
}
