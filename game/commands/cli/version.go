package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"offguard/game/keeping/save"
	"offguard/game/simulation/sim"
)

// version names the build by what Go stamped into it: a tag, or else the commit's date and hash.
func version() string {
	build := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		build = info.Main.Version
	}
	return fmt.Sprintf("%s (%s, %s/%s; rules %d, save format %d)", build, runtime.Version(), runtime.GOOS, runtime.GOARCH, sim.Rules, save.Format)
}
