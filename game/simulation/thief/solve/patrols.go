package solve

import (
	"image"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief/way"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// PatrolTime is how long the guards are watched for, in ticks.
const PatrolTime = 120 * world.Second

// Patrols finds out what the guards look at when they are left alone.
type Patrols struct {
	run    *sim.Sim
	tuning []sim.Meddle
	looks  []int32 // by tile: on how many samples it was in a cone
	latest []int32 // the last of those, from 1
	count  int32
}

func newPatrols(level *levels.Level, options sim.Options, tuning []sim.Meddle) (*Patrols, error) {
	run, err := sim.New(level, options)
	if err != nil {
		return nil, err
	}
	absent(run)
	return &Patrols{run: run, tuning: tuning, looks: make([]int32, len(level.Tiles)), latest: make([]int32, len(level.Tiles))}, nil
}

// Done reports whether they have been watched for [PatrolTime].
func (p *Patrols) Done() bool { return p.run.World.Tick >= PatrolTime }

func (p *Patrols) step() error {
	const every = 12
	w, level := p.run.World, p.run.World.Level()
	if err := p.run.Step(world.Input{}, first(p.run, p.tuning)...); err != nil || w.Tick%every != 0 {
		return err
	}
	p.count++
	look := func(tile image.Point) {
		if i := tile.Y*level.Width + tile.X; tile.In(level.Bounds()) && p.latest[i] != p.count && !level.Tiles[i].Opaque {
			p.looks[i], p.latest[i] = p.looks[i]+1, p.count
		}
	}
	for _, g := range p.run.Guards {
		if g.CanSee() {
			look(way.TileOf(g.Cone().Origin))
			for tile := range w.Terrain.Covered(g.Cone()) {
				look(tile)
			}
		}
	}
	return nil
}

// Seen reports whether any guard has looked at the middle of a tile.
func (p *Patrols) Seen(tile image.Point) bool {
	level := p.run.World.Level()
	return tile.In(level.Bounds()) && p.looks[tile.Y*level.Width+tile.X] > 0
}

// shares gives, by tile, how much of the time it was watched, in 255ths and rounded up.
func (p *Patrols) shares() []uint8 {
	shares := make([]uint8, len(p.looks))
	for i, looks := range p.looks {
		shares[i] = uint8((looks*255 + p.count - 1) / p.count)
	}
	return shares
}
