package way

import (
	"image"
	"math"

	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// table is what one search has found out. It has a row for each tile that was touched, with a cell for each beat.
type table struct {
	problem  *Problem
	lastBeat int32

	rowOf []int32 // by tile: its place in rows, from 1
	rows  []row
	exits []exit

	// By cell.
	dangers []danger
	best    []int32 // the best moment there
	spent   []int32 // what that has cost besides its time, by which moments are compared
}

// unreached is what has been spent on a cell with no moment.
const unreached = math.MaxInt32

type row struct {
	tile                           image.Point
	centre                         geom.Vec
	light                          int
	footing                        world.Footing
	toll                           Toll
	ahead                          int32  // the field's cost
	exits                          []exit // nil until it is linked
	shut, shelter, afloat, embarks bool
}

// exit is a step from one row to another.
type exit struct {
	to     int32
	price  int32 // besides its time
	corner uint8 // 1 if it is diagonal
	shut   bool
}

func (t *table) reset(problem *Problem) {
	if size := len(problem.Field.chart.Tolls); len(t.rowOf) != size {
		t.rowOf = make([]int32, size)
	} else {
		clear(t.rowOf)
	}
	t.problem, t.lastBeat = problem, int32(len(problem.Forecast)-1)
	t.rows, t.exits, t.dangers, t.best, t.spent = t.rows[:0], t.exits[:0], t.dangers[:0], t.best[:0], t.spent[:0]
}

func (t *table) row(tile image.Point) int32 {
	field, ground := t.problem.Field, t.problem.Ground
	slot := &t.rowOf[field.chart.Index(tile)]
	if *slot == 0 {
		t.rows = append(t.rows, row{
			tile: tile, centre: Centre(tile), light: ground.Light(tile), footing: ground.Footing(Centre(tile)), toll: field.chart.Toll(tile), ahead: field.Cost(tile),
			shut: ground.Shut(tile), shelter: ground.Shelter(tile), afloat: !ground.Firm(tile, Never), embarks: field.Embarks(tile),
		})
		t.dangers, t.best = append(t.dangers, make([]danger, t.lastBeat+1)...), append(t.best, make([]int32, t.lastBeat+1)...)
		for range t.lastBeat + 1 {
			t.spent = append(t.spent, unreached)
		}
		*slot = int32(len(t.rows))
	}
	return *slot - 1
}

// link returns the steps from a row.
func (t *table) link(from int32) []exit {
	if t.rows[from].exits == nil {
		tile, first := t.rows[from].tile, len(t.exits)
		open := t.problem.Field.chart.exits(tile)
		for s, step := range steps {
			if open>>s&1 != 0 {
				to := t.row(tile.Add(step))
				t.exits = append(t.exits, exit{to, tolled(walkTime(s), t.rows[to].toll) - walkTime(s), uint8(s / 4), t.rows[to].shut})
			}
		}
		t.rows[from].exits = t.exits[first:]
	}
	return t.rows[from].exits
}

func (t *table) beat(ticks int32) int32 { return min(int32(uint32(ticks+Beat/2)/Beat), t.lastBeat) }

func (t *table) cell(row, ticks int32) int32 { return row*(t.lastBeat+1) + t.beat(ticks) }

func (t *table) danger(row, ticks int32) *danger {
	d := &t.dangers[t.cell(row, ticks)]
	if !d.known {
		r, beat := &t.rows[row], t.beat(ticks)
		*d = judge(t.problem.Forecast[beat], t.problem.Ground, r.centre, r.light, beat*Beat)
	}
	return d
}
