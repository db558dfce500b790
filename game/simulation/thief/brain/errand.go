package brain

import (
	"image"

	"offguard/game/simulation/thief/way"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// Purpose is what an errand is for.
type Purpose string

// The purposes.
const (
	noPurpose  Purpose = ""
	takeLoot   Purpose = "take the loot"
	getOut     Purpose = "get out"
	fetchKey   Purpose = "fetch a key"
	stockUp    Purpose = "fetch something to throw"
	liftKey    Purpose = "lift a key"
	findKey    Purpose = "find who has the key"
	putOutLamp Purpose = "put out a lamp"
	makeThrow  Purpose = "throw something"
	knockOut   Purpose = "knock a guard out"
	StandBy    Purpose = "wait for a way to open"
)

// Essential reports whether he cannot win without it.
func (p Purpose) Essential() bool {
	return p == takeLoot || p == getOut || p == fetchKey || p == liftKey
}

// Errand is where he is going, and why.
type Errand struct {
	Purpose Purpose
	Place   geom.Vec
	Index   int          `json:",omitempty"` // of the pickup or lamp
	Guard   world.BodyID `json:",omitempty"` // whom he is after
	Item    world.Item   `json:",omitempty"` // to throw from there
	Target  geom.Vec     `json:",omitzero"`
	Keys    world.Keys   // that he had when he chose it
	HadLoot bool
	Until   int64 // when he thinks again
}

// Survey is the chart that he is steering by. It is made afresh every few seconds.
type Survey struct {
	Chart way.Chart
	Goal  image.Point
	Until int64
}

// field leads to the errand's place.
func (t *Thief) field() *way.Field {
	if s := t.scratch; !s.surveyed {
		s.field.Aim(&t.Survey.Chart, t.Survey.Goal)
		s.surveyed = true
	}
	return &t.scratch.field
}

// TilesLeft counts those of his way to his errand's place, or returns -1 if there is no way.
func (t *Thief) TilesLeft() (count int) {
	if t.view == nil || t.field().Cost(t.tile()) == way.Never {
		return -1
	}
	for range t.field().From(t.tile()) {
		count++
	}
	return count
}

func (t *Thief) tile() image.Point { return way.TileOf(t.view.Self.Pos) }

// keepErrand chooses another errand once the last is done, hopeless or old, and keeps the survey up to date.
func (t *Thief) keepErrand() {
	if t.view.Self.Afloat && t.Errand.Purpose != noPurpose {
		return
	}
	if quarry := t.track(t.Errand.Guard); quarry != nil {
		t.Errand.Place = quarry.Pos()
	}
	if !t.errandHolds() {
		t.setErrand(t.chooseErrand())
	}
	if t.view.Tick >= t.Survey.Until && t.careful() && t.Errand.Purpose.Essential() && !t.Board.Facts.Hunted.Value {
		const detour = 3 * world.Second
		t.stockUp(detour)
	}
	if t.view.Tick >= t.Survey.Until || !way.Centre(t.Survey.Goal).Within(t.Errand.Place, geom.Tile*3/2) {
		t.survey()
	}
}

func (t *Thief) setErrand(e Errand) {
	if e.Purpose != t.Errand.Purpose || e.Index != t.Errand.Index || e.Guard != t.Errand.Guard {
		t.Course = Course{}
	}
	if t.Errand.Keys != t.view.Self.Keys || t.Errand.HadLoot != t.view.Self.HasLoot {
		t.Impatience = 0
		clear(t.Lore.Visited)
		clear(t.Lore.Balked)
	}
	e.Keys, e.HadLoot = t.view.Self.Keys, t.view.Self.HasLoot
	t.Errand = e
	t.survey()
}

func (t *Thief) survey() {
	const lasts = 3 * world.Second
	t.Survey = Survey{t.chart(), way.TileOf(t.Errand.Place), t.view.Tick + lasts}
	t.ground().lock(&t.Survey.Chart, t.view.Self.Keys)
	if t.scratch.surveyed = false; t.field().Cost(t.tile()) == way.Never {
		t.Errand.Until = min(t.Errand.Until, t.view.Tick+world.Second)
	}
}

func (t *Thief) errandHolds() bool {
	e, v := &t.Errand, t.view
	if v.Tick >= e.Until || e.Keys != v.Self.Keys || e.HadLoot != v.Self.HasLoot {
		return false
	}
	switch quarry := t.track(e.Guard); e.Purpose {
	case fetchKey, stockUp:
		return uint(e.Index) < uint(len(v.Pickups)) && !v.Pickups[e.Index].Taken
	case putOutLamp:
		return uint(e.Index) < uint(len(v.Lamps)) && !v.Lamps[e.Index].Out
	case liftKey:
		return quarry != nil && quarry.Key != levels.NoKey
	case knockOut:
		return quarry != nil && !quarry.Fallen
	case findKey:
		return !t.Lore.surveyed(t.scratch.fixtures.plain.Index(way.TileOf(e.Place)))
	default:
		return e.Purpose != noPurpose
	}
}

// chooseErrand makes for the loot or the way out or, if the cheapest way there needs keys, for the first of them.
func (t *Thief) chooseErrand() Errand {
	const lasts = 15 * world.Second
	v := t.view
	goal := Errand{Purpose: takeLoot, Place: v.Map.Loot}
	if v.Self.HasLoot {
		goal = Errand{Purpose: getOut, Place: v.Map.Exit}
	}
	search := keySearch{ground: t.ground(), chart: t.chart(), goal: goal, sources: t.keySources()}
	errand, _ := search.from(t.tile(), v.Self.Keys, way.Never)
	if errand.Purpose == noPurpose {
		errand = t.explore(search.chart)
	}
	errand.Until = max(errand.Until, v.Tick+lasts)
	if errand.Purpose == StandBy {
		errand.Until = v.Tick + 2*world.Second
	}
	return errand
}

// keySource is a key that he knows of, and the errand that would get it.
type keySource struct {
	Errand
	key     levels.Key
	trouble int32 // in ticks, besides getting there
}

func (t *Thief) keySources() (sources []keySource) {
	for i, pickup := range t.view.Map.Pickups {
		if pickup.Key != levels.NoKey && !t.view.Pickups[i].Taken {
			sources = append(sources, keySource{Errand{Purpose: fetchKey, Place: pickup.Pos, Index: i}, pickup.Key, 0})
		}
	}
	trouble := int32(120 * world.Second) // a thoughtless thief seldom gets behind a guard
	if t.careful() {
		trouble = 20 * world.Second
	}
	for i := range t.Tracks {
		if track := &t.Tracks[i]; track.Key != levels.NoKey {
			sources = append(sources, keySource{Errand{Purpose: liftKey, Place: track.Pos(), Guard: track.ID}, track.Key, trouble})
		}
	}
	return sources
}

// keySearch tries the orders in which keys can be fetched.
type keySearch struct {
	ground
	chart   way.Chart
	goal    Errand
	sources []keySource
}

// from returns the first errand of the cheapest way to the goal, and its cost, if that is less than bound.
func (k *keySearch) from(tile image.Point, keys world.Keys, bound int32) (first Errand, cost int32) {
	var field way.Field
	chart := k.chart.Clone()
	k.lock(&chart, keys)
	field.Aim(&chart, tile)
	if cost := costTo(&field, k.goal.Place); cost < bound {
		first, bound = k.goal, cost
	}
	// Of each metal he considers only the nearest key, so that the work does not grow with the number of keys.
	for key := levels.NoKey + 1; int(key) < len(levels.KeyNames); key++ {
		var nearest keySource
		least := bound
		for _, source := range k.sources {
			if source.key == key && !keys.Has(key) && k.locks(key) {
				if fetch := costTo(&field, source.Place) + source.trouble; fetch < least {
					nearest, least = source, fetch
				}
			}
		}
		if least == bound {
			continue
		}
		if _, rest := k.from(way.TileOf(nearest.Place), keys|1<<key, bound-least); rest < bound-least {
			first, bound = nearest.Errand, least+rest
		}
	}
	if first.Purpose == noPurpose {
		return first, way.Never
	}
	return first, bound
}

// costTo is the cost of getting within reach of a place, which may be on furniture.
func costTo(field *way.Field, place geom.Vec) int32 {
	tile := way.TileOf(place)
	cost := field.Cost(tile)
	for _, side := range [...]image.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
		if cost == way.Never {
			cost = field.Cost(tile.Add(side))
		}
	}
	return cost
}

// explore is for when he knows no whole way. He fetches any key that he can get at, and otherwise goes to see more of the map.
func (t *Thief) explore(chart way.Chart) Errand {
	var field way.Field
	t.ground().lock(&chart, t.view.Self.Keys)
	field.Aim(&chart, t.tile())
	best, least := Errand{Purpose: StandBy, Place: t.view.Self.Pos}, way.Never
	for _, source := range t.keySources() {
		if cost := costTo(&field, source.Place) + source.trouble; t.ground().locks(source.key) && !t.view.Self.Keys.Has(source.key) && cost < least {
			best, least = source.Errand, cost
		}
	}
	if least != way.Never || !t.careful() {
		return best
	}
	for tile := range levels.TilesIn(t.view.Map.Bounds()) {
		if cost := field.Cost(tile); cost < least && !t.Lore.surveyed(chart.Index(tile)) {
			best, least = Errand{Purpose: findKey, Place: way.Centre(tile)}, cost
		}
	}
	if least == way.Never { // the man has moved meanwhile
		clear(t.Lore.Surveyed)
	}
	return best
}
