//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"image"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"offguard/game/tools/chromium"
)

// tab is a page in a headless Chromium of its own.
type tab struct {
	t         *testing.T
	browser   context.Context
	errors    *transcript
	mouse     *image.Point
	modifiers *int // that are down
}

// gameWindow is JavaScript for the window that holds the game: the page's frame, if it has one.
const gameWindow = "(frames[0] ?? window)"

func openTab(t *testing.T) tab {
	t.Helper()
	browser, stop, err := chromium.Start()
	if err != nil {
		t.Fatalf("%v; make e2e names the packages to install", err)
	}
	t.Cleanup(stop)

	b := tab{t: t, browser: browser, errors: &transcript{}, mouse: &image.Point{}, modifiers: new(int)}
	messages := chromedp.Console(browser)
	go func() {
		for message, err := range messages {
			if err != nil { // the tab has closed
				return
			}
			if message.Type == chromedp.ConsoleError || message.IsException() {
				_, _ = fmt.Fprintln(b.errors, message, message.URL)
			}
		}
	}()
	b.resize(openingSize)
	return b
}

func (b tab) during(t *testing.T) driver {
	b.t = t
	return b
}

func (b tab) player() player { return player{b, b.t} }

func perform[T any](b tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.browser, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatalf("%v; errors: %q", err, b.loggedErrors())
	}
	return result
}

func send[P, R any](b tab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	perform(b, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

func evaluate[T any](b tab, script string) T {
	b.t.Helper()
	return perform(b, chromedp.Evaluate[T](script))
}

func (b tab) visit(url string) { perform(b, chromedp.Navigate(url)) }

// reload returns when the new page has loaded: a question that is put to the old one may get no answer.
func (b tab) reload() { perform(b, chromedp.Reload()) }

// shown returns the text of one of the page's elements, or "" if it is hidden.
func (b tab) shown(id string) string {
	return evaluate[string](b, fmt.Sprintf(`(e => e?.checkVisibility() ? e.innerText : "")(%s.document.getElementById(%q))`, gameWindow, id))
}

func (b tab) status() status {
	page := evaluate[struct{ State, Status string }](b, "({State: "+gameWindow+".offguard.state, Status: "+gameWindow+".offguard.status})")
	if page.State == "failed" {
		b.t.Fatalf("the page says %q; errors: %q", b.shown("failure"), b.loggedErrors())
	}
	s, err := parseStatus(page.Status)
	if err != nil {
		b.t.Fatal(err)
	}
	return s
}

const altBit, controlBit, metaBit, shiftBit = 1, 2, 4, 8

var modifierBits = map[string]int{"Alt": altBit, "Control": controlBit, "Meta": metaBit, "Shift": shiftBit}

// virtualKey returns the code by which Chromium knows the keys that edit text.
func virtualKey(k key) int64 {
	if letter, ok := strings.CutPrefix(k.code, "Key"); ok {
		return int64(letter[0])
	}
	return map[string]int64{"Backspace": 8, "Enter": 13, "End": 35, "Home": 36, "ArrowLeft": 37, "ArrowRight": 39, "Delete": 46}[k.code]
}

func (b tab) setKey(k key, down bool) {
	event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Code: k.code, Key: k.value}
	if down {
		*b.modifiers |= modifierBits[k.value]
		event.Type = input.DispatchKeyEventTypeRawKeyDown
	} else {
		*b.modifiers &^= modifierBits[k.value]
	}
	if down && utf8.RuneCountInString(k.value) == 1 && *b.modifiers&^shiftBit == 0 {
		event.Type, event.Text = input.DispatchKeyEventTypeKeyDown, k.value
	}
	event.Modifiers, event.WindowsVirtualKeyCode = int64(*b.modifiers), virtualKey(k)
	send(b, input.DispatchKeyEvent, event)
}

func (b tab) moveMouse(to image.Point) {
	*b.mouse = to
	perform(b, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, float64(to.X), float64(to.Y)))
}

func (b tab) setButton(which button, down bool) {
	kind := input.DispatchMouseEventTypeMouseReleased
	if down {
		kind = input.DispatchMouseEventTypeMousePressed
	}
	perform(b, chromedp.MouseEvent(kind, float64(b.mouse.X), float64(b.mouse.Y), chromedp.Button(which.name), chromedp.ClickCount(1)))
}

func (b tab) resize(size image.Point) {
	perform(b, chromedp.EmulateViewport(int64(size.X), int64(size.Y)))
}

func (b tab) screenshot() []byte { return perform(b, chromedp.CaptureScreenshot()) }

func (b tab) loggedErrors() []string { return b.errors.lines() }
