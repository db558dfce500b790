package bot

import (
	"slices"

	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

const pathBudget = 1 << 18

func (b *Bot) steer(w *world.World, goal geom.Vec) geom.Vec {
	const replanEvery = 20
	pos := w.ThiefPos()
	if w.Tick >= b.Replan {
		b.Replan = w.Tick + replanEvery
		var err error
		if b.Path, err = w.Paths.ForThief(b.Path[:0], pos, goal, pathBudget); err != nil {
			b.Path = b.wayToAnOpening(w, pos)
		}
	}
	if len(b.Path) > 0 && pos.Within(b.Path[0], geom.Tile/4) {
		b.Path = slices.Delete(b.Path, 0, 1)
	}
	if len(b.Path) == 0 {
		return geom.Vec{}
	}
	return b.Path[0].Sub(pos)
}

// wayToAnOpening leads to a key or a barred door, which may be what is in the way. If it can reach neither it stands still.
func (b *Bot) wayToAnOpening(w *world.World, pos geom.Vec) []geom.Vec {
	for _, goal := range openings(w, pos) {
		if path, err := w.Paths.ForThief(b.Path[:0], pos, goal, pathBudget); err == nil {
			return path
		}
	}
	return b.Path[:0]
}

// openings lists the keys that the thief lacks and both sides of each barred door, nearest first.
func openings(w *world.World, pos geom.Vec) (places []geom.Vec) {
	for i, pickup := range w.Level().Pickups {
		if pickup.Key != levels.NoKey && !w.Pickups[i].Taken {
			places = append(places, pickup.Pos)
		}
	}
	for i := range w.Bodies {
		if body := &w.Bodies[i]; body.Key != levels.NoKey && body.Hideout == 0 {
			places = append(places, body.Pos)
		}
	}
	for i, door := range w.Level().Doors {
		if w.Doors.All[i].State == world.Barred {
			middle, through := geom.Centre(door.Tiles.Min.X, door.Tiles.Min.Y), geom.Vec{Y: geom.Tile}
			if door.Sideways {
				through = through.Right()
			}
			places = append(places, middle.Add(through), middle.Sub(through))
		}
	}
	slices.SortStableFunc(places, func(a, b geom.Vec) int { return int(a.Dist(pos) - b.Dist(pos)) })
	return places
}
