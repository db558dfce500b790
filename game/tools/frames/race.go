package main

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/save"
	"offguard/game/screens/input"
	"offguard/game/screens/scene"
	"offguard/game/simulation/world"
)

// stage is where frames and blits are drawn.
type stage struct {
	target, picture, fence *ebiten.Image
	endFrame               func()
}

func newStage(width, height int, endFrame func()) stage {
	unmanaged := &ebiten.NewImageOptions{Unmanaged: true} // as the window's own image is
	s := stage{picture: ebiten.NewImage(width, height), endFrame: endFrame}
	s.target = ebiten.NewImageWithOptions(s.picture.Bounds(), unmanaged)
	s.fence = ebiten.NewImageWithOptions(image.Rect(0, 0, 1, 1), unmanaged)
	s.picture.Fill(color.Gray{Y: 128})
	s.blit()
	s.finish()
	return s
}

func (s stage) blit() { s.target.DrawImage(s.picture, nil) }

// finish waits until all that was drawn has been rendered, by reading one pixel that depends on it.
func (s stage) finish() {
	s.fence.DrawImage(s.target, nil)
	s.fence.ReadPixels(make([]byte, 4))
}

// lap is half a second of play.
type lap struct {
	blit, frame time.Duration // means
	costs       []cost
}

// cost is one frame's own work, without its rendering.
type cost struct{ tick, rest time.Duration }

// play runs a lap, in which each frame follows a blit.
func (s stage) play(game *scene.Game) (lap, error) {
	const frames = world.Second / 2
	var l lap
	for range frames {
		began := time.Now()
		s.blit()
		s.finish()
		l.blit += time.Since(began) / frames

		began = time.Now()
		if err := game.Play(input.Devices{}); err != nil {
			return l, err
		}
		game.Draw(s.target)
		l.costs = append(l.costs, cost{game.TickTime(), time.Since(began) - game.TickTime()})
		s.finish()
		l.frame += time.Since(began) / frames
		s.endFrame()
	}
	return l, nil
}

// result is a level's laps.
type result struct {
	plain, overlaid []lap
	snapshot, write []time.Duration // of the autosave, for each frame between two
}

const heading = "Tick (slowest)\tThe rest (slowest)\tThe rest, with the overlay\tBlit\tFrame\tIn blits (range)\tWith the overlay\tAutosave's share: on the frame, in all"

// race alternates laps with the overlay and without, while the bot plays and the camera follows it.
func (s stage) race(game *scene.Game, laps int) (r result, err error) {
	for i := -2; i < 2*laps; i++ { // the first of each only warms up
		game.Overlay().Open = i%2 != 0
		l, err := s.play(game)
		switch {
		case err != nil:
			return r, err
		case i < 0:
		case game.Overlay().Open:
			r.overlaid = append(r.overlaid, l)
		default:
			r.plain = append(r.plain, l)
		}
	}
	for i := 0; i < 3 && err == nil; i++ {
		err = r.timeAutosave(game)
	}
	return r, err
}

// timeAutosave times the snapshot, which holds up a frame, and the whole file, whose encoding a browser cannot do elsewhere.
func (r *result) timeAutosave(game *scene.Game) error {
	s := game.Session()
	interval, began := time.Duration(save.SnapshotInterval(s.Sim)), time.Now()
	if _, err := s.Sim.Hash(); err != nil {
		return err
	}
	r.snapshot, began = append(r.snapshot, time.Since(began)/interval), time.Now()
	_, err := s.Save()
	r.write = append(r.write, time.Since(began)/interval)
	return err
}

// spread returns the least, the median and the greatest of some measure.
func spread[T any](values []T, measure func(T) float64) (least, median, greatest float64) {
	sorted := make([]float64, len(values))
	for i, value := range values {
		sorted[i] = measure(value)
	}
	slices.Sort(sorted)
	return sorted[0], sorted[len(sorted)/2], sorted[len(sorted)-1]
}

func inBlits(laps []lap) string {
	least, median, greatest := spread(laps, func(l lap) float64 { return float64(l.frame) / float64(l.blit) })
	return fmt.Sprintf("%.2fx (%.1f to %.1f)", median, least, greatest)
}

// ownWork gives the median and the slowest of some part of every frame.
func ownWork(laps []lap, part func(cost) time.Duration) string {
	var costs []cost
	for _, l := range laps {
		costs = append(costs, l.costs...)
	}
	_, median, slowest := spread(costs, func(c cost) float64 { return 1000 * part(c).Seconds() })
	return fmt.Sprintf("%.2f ms (%.1f)", median, slowest)
}

func (r result) String() string {
	tick, rest := func(c cost) time.Duration { return c.tick }, func(c cost) time.Duration { return c.rest }
	_, blit, _ := spread(r.plain, func(l lap) float64 { return l.blit.Seconds() })
	_, frame, _ := spread(r.plain, func(l lap) float64 { return l.frame.Seconds() })
	_, snapshot, _ := spread(r.snapshot, time.Duration.Seconds)
	_, write, _ := spread(r.write, time.Duration.Seconds)
	return fmt.Sprintf("%s\t%s\t%s\t%.1f ms\t%.1f ms\t%s\t%s\t%.2f%%, %.2f%%",
		ownWork(r.plain, tick), ownWork(r.plain, rest), ownWork(r.overlaid, rest),
		1000*blit, 1000*frame, inBlits(r.plain), inBlits(r.overlaid), 100*snapshot/frame, 100*write/frame)
}
