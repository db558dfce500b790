package cli

import (
	"errors"
	"fmt"
	"time"

	"offguard/game/save"
	"offguard/game/sim"
	"offguard/game/store"
	"offguard/game/world"
)

// saveEvery is the least real time between two saves of a run with no display.
const saveEvery = 250 * time.Millisecond

// keeper writes the files of --save and --record. Either may be absent.
type keeper struct {
	start *save.Save // its Bot is the one that is playing
	run   *sim.Sim

	saveFile, replayFile *store.File
	tape                 *save.Replay
	nextSave             time.Time
}

// keep checks that both files can be written, before it writes either.
func keep(start *save.Save, run *sim.Sim, savePath, replayPath string) (k *keeper, err error) {
	k = &keeper{start: start, run: run}
	if replayPath != "" {
		if k.replayFile, err = store.OpenFile(replayPath, save.KindReplay.Check, false); err != nil {
			return nil, fmt.Errorf("--record: %w", err)
		}
		if k.tape, err = save.NewReplay(start.Setup, run); err != nil {
			return nil, err
		}
	}
	if savePath != "" {
		if k.saveFile, err = store.OpenFile(savePath, save.Judge, true); err != nil {
			return nil, fmt.Errorf("--save: %w", err)
		}
		return k, errors.Join(k.save(), k.flush())
	}
	return k, nil
}

// add takes in the tick that has just run.
func (k *keeper) add(input world.Input) error {
	if k.tape != nil {
		if k.tape.Add(k.run, input, nil); k.run.World.Tick%save.SnapshotInterval(k.run) == 0 {
			if err := k.mark(); err != nil {
				return err
			}
		}
	}
	if k.saveFile == nil || time.Now().Before(k.nextSave) {
		return nil
	}
	return errors.Join(k.flush(), k.save())
}

func (k *keeper) mark() error {
	hash, err := k.run.Hash()
	k.tape.Mark(hash)
	return err
}

func (k *keeper) save() error {
	began := time.Now()
	state, err := k.run.Snapshot()
	if err != nil {
		return err
	}
	saved := save.New(k.start.Setup, k.run.World.Tick, state, k.start.Bot)
	saved.Assisted, saved.Edited = k.start.Assisted, k.start.Edited
	k.saveFile.Put(saved.Encode)
	k.nextSave = time.Now().Add(max(saveEvery, 4*time.Since(began))) // a crowd's snapshot takes long
	return nil
}

func (k *keeper) flush() error {
	if err := k.saveFile.Flush(); err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	return nil
}

// finish writes both files as of the last tick.
func (k *keeper) finish() (err error) {
	if k.saveFile != nil {
		err = errors.Join(k.save(), k.flush())
	}
	if k.tape == nil {
		return err
	}
	err = errors.Join(err, k.mark())
	k.replayFile.Put(k.tape.Encode)
	if failure := k.replayFile.Flush(); failure != nil {
		err = errors.Join(err, fmt.Errorf("--record: %w", failure))
	}
	return err
}
