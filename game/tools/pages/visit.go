//go:build !js

package main

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/profiler"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"

	"offguard/game/tools/chromium"
)

//go:embed probe.js
var probe string

// visit runs measure in a new browser, so that nothing is cached, once a page has shown its first frame.
// It returns how many milliseconds that took.
func visit(address string, measure func(tab context.Context) error) (firstFrame float64, err error) {
	tab, stop, err := chromium.Start()
	if err != nil {
		return 0, err
	}
	defer stop()
	tab, cancel := context.WithTimeout(tab, 10*time.Minute)
	defer cancel()
	if _, err := chromedp.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: probe}); err != nil {
		return 0, err
	}
	const settling = time.Second // in which the browser finishes its own start-up
	if err := chromedp.Do(tab, chromedp.EmulateViewport(1280, 720, chromedp.EmulateScale(*scale)), chromedp.Sleep(settling)); err != nil {
		return 0, err
	}
	err = profiled(tab, measure == nil, func() error {
		if err = chromedp.Do(tab, chromedp.Navigate(address)); err == nil {
			firstFrame, err = await(tab, "probe.firstFrame")
		}
		return err
	})
	if err == nil && measure != nil {
		err = profiled(tab, true, func() error { return measure(tab) })
	}
	return firstFrame, err
}

func await(tab context.Context, promise string) (float64, error) {
	return chromedp.Run(tab, chromedp.Evaluate[float64](promise, chromedp.EvalAwaitPromise))
}

// profiled does some work, and writes its profile if that is wanted and there is a file for it.
func profiled(tab context.Context, wanted bool, work func() error) error {
	if !wanted || *profile == "" {
		return work()
	}
	for _, command := range []cdp.Command[cdp.Empty, cdp.Empty]{profiler.Enable, profiler.Start} {
		if _, err := chromedp.Call(tab, command, cdp.Empty{}); err != nil {
			return err
		}
	}
	if err := work(); err != nil {
		return err
	}
	result, err := chromedp.Call(tab, profiler.Stop, cdp.Empty{})
	if err != nil {
		return err
	}
	text, err := json.Marshal(result.Profile)
	return errors.Join(err, os.WriteFile(*profile, text, 0o644))
}

// play is some frames of a page. Each has the main thread's processor time from its start to the next one's, in milliseconds.
type play struct {
	whole   []float64
	scripts []float64 // without the browser's own work, such as handing over the picture
	ticks   float64
}

// watch presses a key, which starts the sound, and times the frames that follow a second's warming up.
func watch(tab context.Context, heldClock bool) (p play, err error) {
	const warmUp = 60
	if heldClock {
		if _, err := await(tab, "probe.holdClock(), 0"); err != nil {
			return p, err
		}
	}
	if err := chromedp.Do(tab, chromedp.KeyEvent("0")); err != nil {
		return p, err
	}
	if _, err := await(tab, fmt.Sprintf("probe.mark(%d)", warmUp)); err != nil {
		return p, err
	}
	entries, err := traced(tab, func() error {
		p.ticks, err = await(tab, fmt.Sprintf("probe.mark(%d)", *frames))
		return err
	})
	if err != nil {
		return p, err
	}
	began, scripts := 0.0, 0.0
	for _, e := range entries {
		switch {
		case e.Name == "FunctionCall":
			scripts += e.Took
		case began > 0:
			p.whole, p.scripts = append(p.whole, (e.At-began)/1000), append(p.scripts, scripts/1000)
			fallthrough
		default:
			began, scripts = e.At, 0
		}
	}
	if len(p.whole) != *frames {
		return p, fmt.Errorf("the trace has %d of the %d frames", len(p.whole), *frames)
	}
	return p, nil
}

// entry is one of the probe's marks or a call of the page's scripts, by its thread's processor time in microseconds.
type entry struct {
	Name   string
	Thread int     `json:"tid"`
	At     float64 `json:"tts"`
	Took   float64 `json:"tdur"`
}

// traced does some work, and returns the main thread's entries in order.
func traced(tab context.Context, work func() error) (entries []entry, err error) {
	var mainThread int
	var unread error
	complete := make(chan struct{})
	err = chromedp.Listen(tab, func(event any) {
		switch event := event.(type) {
		case *tracing.EventTracingComplete:
			close(complete)
		case *tracing.EventDataCollected:
			for _, text := range event.Value {
				var e entry
				switch unread = errors.Join(unread, json.Unmarshal(text, &e)); e.Name {
				case "TimeStamp":
					mainThread = e.Thread
					fallthrough
				case "FunctionCall":
					entries = append(entries, e)
				}
			}
		}
	})
	if err != nil {
		return nil, err
	}
	config := &tracing.TraceConfig{IncludedCategories: []string{"devtools.timeline"}, ExcludedCategories: []string{"*"}}
	if _, err := chromedp.Call(tab, tracing.Start, tracing.StartParams{TraceConfig: config}); err != nil {
		return nil, err
	}
	if err := work(); err != nil {
		return nil, err
	}
	if _, err := chromedp.Call(tab, tracing.End, cdp.Empty{}); err != nil {
		return nil, err
	}
	select {
	case <-complete:
		slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.At, b.At) })
		return slices.DeleteFunc(entries, func(e entry) bool { return e.Thread != mainThread }), unread
	case <-tab.Done():
		return nil, tab.Err()
	}
}
