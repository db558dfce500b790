package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"offguard/game/simulation/bot"
	"offguard/game/simulation/sim"
	"offguard/levels"
)

// timeTicks prints the ns for each guard-tick of a small crowd and of a large one. reportWasm runs it on both platforms.
func timeTicks(seed uint64) {
	for _, guards := range []int{300, 3000} {
		const lap = 60
		run, player, c := must(sim.New(must(levels.Crowd(guards, seed)), sim.Options{Seed: seed, Workers: 1})), bot.New(seed), lane{}
		for i := -crowdWarmUp / lap; i < 15_000/guards; i++ {
			start := processorTime()
			for range lap {
				check(run.Step(player.Input(run)))
			}
			if i >= 0 {
				c.times = append(c.times, float64(processorTime()-start)/float64(lap*guards))
			}
		}
		fmt.Println(c.median())
	}
}

func reportWasm(seed uint64) {
	const rounds = 3
	if _, err := exec.LookPath("node"); err != nil {
		fmt.Println("\nTo time the simulation in WebAssembly, install Node.js.")
		return
	}
	root := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	arguments := []string{"-only", "ticks", "-seed", fmt.Sprint(seed)}
	var lanes [2][2]lane // by platform, and then by size
	for range rounds {
		wasm := exec.Command("go", append([]string{"run", "-exec", filepath.Join(root, "lib/wasm/go_js_wasm_exec"), "."}, arguments...)...)
		wasm.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		for platform, command := range []*exec.Cmd{exec.Command(must(os.Executable()), arguments...), wasm} {
			var small, large float64
			must(fmt.Sscan(string(must(command.Output())), &small, &large))
			lanes[platform][0].times, lanes[platform][1].times = append(lanes[platform][0].times, small), append(lanes[platform][1].times, large)
		}
	}
	fmt.Println("\nThe crowd as WebAssembly in Node, in ns for each guard. The goal is at most 3x native.")
	for size, name := range []string{"300 guards", "3,000 guards"} {
		native, wasm := &lanes[0][size], &lanes[1][size]
		fmt.Printf("%-13s native %7s  wasm %7s  %s\n", name, nanoseconds(native), nanoseconds(wasm), ratio(wasm, native))
	}
}
