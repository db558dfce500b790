//go:build !js

// Pages measures the site's download, first frame and frames in headless Chromium, beside a page with an empty Ebitengine game.
// Run it at the top of the repository, after `make web`.
package main

import (
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

var (
	site    = flag.String("site", "dist/web", "the `folder` that make web wrote")
	only    = flag.String("only", "", "measure only one of download, start and frames; arguments replace the pages, as in level=ferry&player=bot")
	laps    = flag.Int("laps", 5, "first frames of each page")
	frames  = flag.Int("frames", 900, "frames to time on each page")
	scale   = flag.Float64("scale", 1, "pixels to a CSS pixel; less leaves software rendering less to do")
	profile = flag.String("profile", "", "write the last page's profile to this `file`, for Chromium's developer tools")
)

//go:embed empty.html
var emptyPage []byte

// subject is a page to measure.
type subject struct {
	name, query string
	realClock   bool
}

const mission = "level=courtyard&player=bot"

var (
	starts = []subject{{name: "The title"}, {name: "A mission", query: mission}}
	plays  = []subject{
		{name: "courtyard", query: mission},
		{name: "palace", query: "level=palace&player=bot"},
		{name: "crowd, 1,000", query: "level=crowd&guards=1000&player=bot"},
		{name: "courtyard, by the real clock", query: mission, realClock: true},
	}
)

func main() {
	flag.Parse()
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal("pages: ", err)
	}
}

func run() error {
	if *laps < 1 || *frames < 1 || !slices.Contains([]string{"", "download", "start", "frames"}, *only) {
		return errors.New("-laps and -frames must be at least 1, and -only one of download, start and frames")
	}
	if _, err := os.Stat(filepath.Join(*site, "index.html")); err != nil {
		return fmt.Errorf("%w; run make web first", err)
	}
	if flag.NArg() > 0 {
		starts = nil
		for _, query := range flag.Args() {
			starts = append(starts, subject{name: query, query: query})
		}
		plays = starts
	}
	empty, err := os.MkdirTemp("", "offguard-empty-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(empty)
	if err := buildEmpty(empty); err != nil {
		return err
	}
	ours, theirs := httptest.NewServer(http.FileServer(http.Dir(*site))), httptest.NewServer(http.FileServer(http.Dir(empty)))
	defer ours.Close()
	defer theirs.Close()

	wanted := func(part string) bool { return err == nil && (*only == "" || *only == part) }
	if wanted("download") {
		err = reportDownload(*site, empty)
	}
	if wanted("start") {
		err = reportStart(ours.URL+"/?", theirs.URL)
	}
	if wanted("frames") {
		err = reportFrames(ours.URL+"/?", theirs.URL)
	}
	return err
}

// buildEmpty writes the other page, built and loaded as Ebitengine's manual says.
func buildEmpty(folder string) error {
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(folder, "empty.wasm"), "./game/tools/frames/empty")
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	glue, err := os.ReadFile(filepath.Join(*site, "wasm_exec.js"))
	return errors.Join(err, build.Run(),
		os.WriteFile(filepath.Join(folder, "wasm_exec.js"), glue, 0o644), os.WriteFile(filepath.Join(folder, "index.html"), emptyPage, 0o644))
}

func reportDownload(ours, empty string) error {
	size, err := gzipped(ours)
	least, emptyErr := gzipped(empty)
	fmt.Printf("\nThe download, gzipped: %.2f MB (the goal is 5.5), beside the empty game's %.2f MB.\n", size, least)
	return errors.Join(err, emptyErr)
}

// gzipped returns the megabytes of a folder's files, each compressed by itself.
func gzipped(folder string) (float64, error) {
	packed, err := exec.Command("gzip", "-9", "--stdout", "--recursive", folder).Output()
	return float64(len(packed)) / 1e6, err
}

// reportStart has the pages take turns, and gives the median of the laps' ratios.
func reportStart(ours, empty string) error {
	var least []float64
	times, ratios := make([][]float64, len(starts)), make([][]float64, len(starts))
	for lap := range *laps {
		took, err := visit(empty, nil)
		if err != nil {
			return fmt.Errorf("the empty game: %w", err)
		}
		least = append(least, took)
		for i, s := range starts {
			if took, err = visit(ours+s.query, nil); err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
			times[i], ratios[i] = append(times[i], took), append(ratios[i], took/least[lap])
		}
	}
	fmt.Printf("\nThe first frame, from localhost: the median of %d laps, and their range. The goal is 1.5x.\n%-30s %s\n", *laps, "The empty game", spread(least, "%.0f", " ms"))
	for i, s := range starts {
		fmt.Printf("%-30s %-26s %s\n", s.name, spread(times[i], "%.0f", " ms"), spread(ratios[i], "%.2f", "x"))
	}
	return nil
}

func spread(values []float64, verb, unit string) string {
	slices.Sort(values)
	return fmt.Sprintf(strings.ReplaceAll("%v"+unit+" (%v to %v)", "%v", verb), values[len(values)/2], values[0], values[len(values)-1])
}

// reportFrames plays the empty game before and after each page, because the machine's speed drifts.
func reportFrames(ours, empty string) error {
	var played []play
	watchPage := func(name, address string, realClock bool) error {
		_, err := visit(address, func(tab context.Context) error {
			p, err := watch(tab, !realClock)
			played = append(played, p)
			return err
		})
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	}
	const emptyName = "The empty game"
	err := watchPage(emptyName, empty, false)
	for i := 0; i < len(plays) && err == nil; i++ {
		err = errors.Join(watchPage(plays[i].name, ours+plays[i].query, plays[i].realClock), watchPage(emptyName, empty, false))
	}
	if err != nil {
		return err
	}
	fmt.Printf("\nProcessor time in each of %d frames, and its ratio to the empty game's. A mission's goals are 2.5x, and 1.5x for the slowest in 100; that of 1,000 guards is 5x.\n", *frames)
	table := func(title string, costs func(play) []float64) {
		const row = "%-30s %-26s %-26s %-26s %-26s %s\n"
		fmt.Printf("\n"+row, title, "Mean", "Median", "Slowest in 100", "Slowest", "Ticks a frame")
		for i, s := range plays {
			before, p, after := figures(costs(played[2*i])), played[2*i+1], figures(costs(played[2*i+2]))
			var cells [4]string
			for j, figure := range figures(costs(p)) {
				least := (before[j] + after[j]) / 2
				cells[j] = fmt.Sprintf("%.2f / %.2f ms, %.1fx", figure, least, figure/least)
			}
			fmt.Printf(row, s.name, cells[0], cells[1], cells[2], cells[3], fmt.Sprintf("%.1f", p.ticks/float64(*frames)))
		}
	}
	table("The main thread", func(p play) []float64 { return p.whole })
	table("Its scripts alone", func(p play) []float64 { return p.scripts })
	return nil
}

// figures are the mean, the median, the slowest in 100 and the slowest.
func figures(costs []float64) [4]float64 {
	n, sum := len(costs), 0.0
	for _, cost := range costs {
		sum += cost
	}
	costs = slices.Sorted(slices.Values(costs))
	return [4]float64{sum / float64(n), costs[n/2], costs[n*99/100], costs[n-1]}
}
