//go:build e2e

package e2e

import (
	"image"
	"net/http"
	"slices"
	"testing"
)

func TestThePagePlaysUnderASubPath(t *testing.T) {
	address := host(t, nil)
	b := openTab(t)
	b.visit(address + "?level=courtyard")
	follow(t, b.during, playing)
}

func TestThePageDebugs(t *testing.T) {
	b := openTab(t)
	b.visit(host(t, nil) + "?level=courtyard")
	follow(t, b.during, debugging)
}

func TestAnAddressOpensALessonThatStepsByKey(t *testing.T) {
	b := openTab(t)
	p := b.player()
	b.visit(host(t, nil) + "?lesson=late-success")
	first := p.waitForScreen("lesson").Lesson
	if next := p.press(keyStrike).Lesson; first.Lesson != "late-success" || next.Step != first.Step+1 {
		t.Errorf("it opened at %+v, and Space led to %+v", first, next)
	}
	p.look("lesson")
	p.checkNoErrors()
}

func TestInAFrameThePageAsksForAClickAndThenTakesTheKeys(t *testing.T) {
	const blog = `<!DOCTYPE html><link rel="icon" href="data:,"><body style="margin: 0; height: 200vh">
		<iframe src="./?level=courtyard&seed=7" width="800" height="450" style="border: 0"></iframe><input autofocus>`
	address := host(t, overrides{"blog.html": content("text/html", []byte(blog))})
	b := openTab(t)
	p := b.player()
	b.visit(address + "blog.html")
	if s := p.waitForScreen("intro"); s.Width != 800 || s.Height != 450 {
		t.Errorf("the game is %dx%d in a frame of 800x450", s.Width, s.Height)
	}
	p.waitFor("the hint to click", func(status) bool { return b.shown("focus-hint") != "" })
	p.look("hint")

	inFrame := image.Pt(250, 150)
	if s := p.click(leftButton, inFrame); s.Screen != "playing" || b.shown("focus-hint") != "" {
		t.Fatalf("after a click the screen is %q and the hint %q", s.Screen, b.shown("focus-hint"))
	}

	evaluate[bool](b, `globalThis.cancelled = [];
		for (const type of ["keydown", "contextmenu"]) {
			frames[0].addEventListener(type, e => e.defaultPrevented && cancelled.push(e.code ?? type));
		}
		true`)
	p.press(keyOverlay)
	p.press(keySelect)
	p.press(keyStrike)
	if s := p.click(rightButton, inFrame); !s.Overlay || !s.Pinned || s.Player.Struck < 0 {
		t.Errorf("after F1, Tab and Space: %+v", s)
	}
	if got, want := evaluate[[]string](b, "cancelled"), []string{"F1", "Tab", "Space", "contextmenu"}; !slices.Equal(got, want) {
		t.Errorf("the browser's own action was cancelled for %q, want %q", got, want)
	}

	p.click(leftButton, image.Pt(1000, 600))
	if b.shown("focus-hint") == "" {
		t.Error("the hint did not return after a click outside the frame")
	}
	p.waitForScreen("paused")
	p.checkNoErrors()
}

func TestThePageShowsProgressFromAHostThatGzipsAndGivesTheWrongType(t *testing.T) {
	wasm, resume := gzippedWasm(t), make(chan struct{})
	address := host(t, overrides{wasmFile: func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		content("text/plain", wasm[:len(wasm)/2])(w, r)
		select {
		case <-resume:
			_, _ = w.Write(wasm[len(wasm)/2:])
		case <-r.Context().Done():
		}
	}})
	b := openTab(t)
	p := b.player()
	b.visit(address + "?player=bot")
	progress := func() float64 { return evaluate[float64](b, `document.getElementById("progress").value`) }
	p.waitFor("some progress", func(status) bool { return progress() > 0.25 })
	p.look("loading")
	if got := progress(); got > 0.8 || b.shown("stage") == "" {
		t.Errorf("half way through, the bar is at %.2f and the page says %q", got, b.shown("stage"))
	}

	close(resume)
	start := p.waitForScreen("playing").Player.place
	p.waitFor("the bot to move", func(s status) bool { return s.Player.place != start })
	if cover := b.shown("cover"); cover != "" {
		t.Errorf("the game is still covered by %q", cover)
	}
	p.checkNoErrors()
}

func TestThePageStartsFromAHostThatGzipsWithoutSayingSo(t *testing.T) {
	address := host(t, overrides{wasmFile: content("application/octet-stream", gzippedWasm(t))})
	b := openTab(t)
	b.visit(address)
	b.player().waitForScreen("title")
	b.player().checkNoErrors()
}

func TestTheSettingsTakeThePageIntoFullscreenAndOutAgain(t *testing.T) {
	b := openTab(t)
	p := b.player()
	b.visit(host(t, nil))
	p.choose("title.settings")
	for _, want := range []bool{true, false} {
		p.choose("settings.fullscreen")
		p.waitFor("fullscreen to change", func(status) bool { return evaluate[bool](b, "document.fullscreenElement !== null") == want })
	}
	p.checkNoErrors()
}
