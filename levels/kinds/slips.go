package kinds

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"offguard/ai/suggest"
)

// quoted is a value in XML or in a script, which a TOML string may hold in its turn.
const quoted = `\\?["']([^"'\\]+)`

var (
	xmlComment  = regexp.MustCompile(`(?s)<!--.*?-->`)
	tomlComment = regexp.MustCompile(`(?m)#[^"\n]*$|^[ \t]*#.*`)

	signalCall = regexp.MustCompile(`<(?:Signal|Action\s[^<>]*?ID=\\?["']Signal\\?["'])[^<>]*?\ssignal\s*=\s*` + quoted)
	signalWait = regexp.MustCompile(`\bsignal\s*[=!]=\s*` + quoted + `|TakeSignal[^<>]*?\ssignal\s*=\s*` + quoted + `|["'\s]signal\.([\w.-]+)`)
	modeTest   = regexp.MustCompile(`\b(?:partner_)?mode\s*[=!]=\s*` + quoted)
	kindTest   = regexp.MustCompile(`\bkind\s*[=!]=\s*` + quoted)
	fewMillis  = regexp.MustCompile(`msec\s*=\s*\\?["'](1[0-5]|[2-9])\\?["']`) // under a tick; 0 and 1 are ways to say so
)

// Slips finds what loads but cannot have been meant: a wait for a mode, a kind or a signal that no file has,
// and a time that must be in seconds. texts holds every kind, tree and machine, and those that are named are looked through.
// None is a mistake, since a file may also be used with others.
func Slips(texts map[string]string, names []string) (slips []*Error) {
	if len(names) == 0 {
		return nil
	}
	kinds, modes, signals := defined(texts)
	anySignal := slices.ContainsFunc(signals, isKey)
	for _, name := range names {
		text := uncommented(name, texts[name])
		find := func(pattern *regexp.Regexp, cause func(value string) string) {
			line, from := 1, 0
			for _, at := range pattern.FindAllStringSubmatchIndex(text, mostSlips) {
				line, from = line+strings.Count(text[from:at[1]], "\n"), at[1]
				if why := cause(string(pattern.ExpandString(nil, "$1$2$3", text, at))); why != "" {
					slips = append(slips, &Error{Source{name, line}, errors.New(why)})
				}
			}
		}
		among := func(known []string, format string) func(string) string {
			return func(value string) string {
				if slices.Contains(known, value) || isKey(value) || IsMindFile("signal."+value) {
					return ""
				}
				return fmt.Sprintf(format, value) + suggest.Hint(value, known)
			}
		}
		find(modeTest, among(modes, "no kind has a mode called %.40q"))
		find(kindTest, among(kinds, "there is no kind called %.40q"))
		if !anySignal {
			find(signalWait, among(signals, "nobody gives the signal %.40q"))
		}
		find(fewMillis, func(value string) string {
			n, _ := strconv.Atoi(value) // it matched
			return fmt.Sprintf("a time of %d is in milliseconds, and so is less than a tick; for %d seconds, write %d", n, n, 1000*n)
		})
	}
	return slips
}

// mostSlips is how many places of each sort are looked at in one file.
const mostSlips = 1000

func isKey(value string) bool { return strings.HasPrefix(value, "{") }

// defined lists the names of the kinds in some files, of their modes, and of the signals that any of the files gives.
func defined(texts map[string]string) (kinds, modes, signals []string) {
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		for _, match := range signalCall.FindAllStringSubmatch(uncommented(name, texts[name]), mostSlips) {
			signals = append(signals, match[1])
		}
		if extension := path.Ext(name); strings.EqualFold(extension, Extension) {
			kinds = append(kinds, strings.TrimSuffix(path.Base(name), extension))
			if f, err := Read(name, []byte(texts[name])); err == nil { // whatever needs it reports a mistake
				for _, m := range f.Modes {
					modes = append(modes, m.Name)
				}
			}
		}
	}
	return kinds, modes, signals
}

// uncommented leaves each line where it was.
func uncommented(name, text string) string {
	comment := xmlComment
	if strings.EqualFold(path.Ext(name), Extension) {
		comment = tomlComment
	}
	return comment.ReplaceAllStringFunc(text, func(c string) string { return strings.Repeat("\n", strings.Count(c, "\n")) })
}
