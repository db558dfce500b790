package world

import (
	"image"

	"offguard/levels"
	"offguard/levels/geom"
)

// HandReach is how far the thief, or a guard, can reach.
const HandReach = geom.Tile * 5 / 4

// Handy is what Use would do.
type Handy struct {
	Act   Act // NoAct if there is nothing at hand
	Pos   geom.Vec
	Verb  string // such as "put out the lamp"
	Index int    // of the door, lamp, hiding place or body
}

// nearest keeps the closest of the things that are offered to the thief.
type nearest struct {
	Handy
	from     geom.Vec
	distance geom.Length
}

func (n *nearest) offer(h Handy, at geom.Vec) {
	if d := at.Dist(n.from); d < n.distance {
		n.Handy, n.distance = h, d
	}
}

// AtHand says what Use would do now. A guard's back comes before anything else, and otherwise the nearest thing.
func (w *World) AtHand() Handy {
	thief := &w.Bodies[ThiefBody]
	n := nearest{from: thief.Pos, distance: HandReach}
	switch {
	case !w.ThiefAbout():
		return Handy{}
	case thief.Hideout != 0:
		return Handy{Emerge, w.level.Hideouts[thief.Hideout-1].Centre(), "come out", thief.Hideout - 1}
	case w.Thief.Dragging != 0:
		n.Handy = Handy{Drop, w.Bodies[w.Thief.Dragging].Pos, "drop the body", int(w.Thief.Dragging)}
		w.offerHideouts(&n, Stow, "hide the body")
		return n.Handy
	}
	if w.offerBacks(&n); n.Act == NoAct {
		w.offerDoors(&n)
		w.offerLamps(&n)
		w.offerHideouts(&n, Hide, "hide")
		w.offerBodies(&n)
	}
	return n.Handy
}

func (w *World) use() {
	h := w.AtHand()
	if h.Act == NoAct {
		return
	}
	w.noteInput("chose to ", h.Verb)
	switch id := BodyID(h.Index); h.Act {
	case OpenDoor, ShutDoor, BarDoor:
		w.SetDoor(h.Index, (w.Doors[h.Index].State+1)%3)
	case Unlock:
		w.unlock(h.Index)
	case Douse, Kindle:
		w.SetLamp(h.Index, h.Act == Kindle)
	case Hide:
		w.putAway(ThiefBody, h)
	case Stow:
		w.putAway(w.Thief.Dragging, h)
	case Emerge:
		w.Bodies[ThiefBody].Hideout = 0
		w.did(Emerge, h.Pos)
	case TakeDown:
		w.takeDown(id)
	case LiftKey:
		w.liftKey(id)
	case Drag:
		w.Thief.Dragging = id
		w.did(Drag, h.Pos)
	case Drop:
		w.drop()
	default:
		w.did(h.Act, h.Pos)
	}
}

// nearestIn returns the point of some tiles that is nearest to p.
func nearestIn(tiles image.Rectangle, p geom.Vec) geom.Vec {
	return clamp(p, cornerOf(tiles.Min), cornerOf(tiles.Max))
}

// phrases puts the name of each key between two texts, so that asking what is at hand allocates nothing.
func phrases(before, after string) (byKey []string) {
	for _, name := range levels.KeyNames {
		byKey = append(byKey, before+name+after)
	}
	return byKey
}
