package btxml_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"offguard/ai/bt"
	"offguard/ai/btxml"
)

type dog struct{ hungry bool }

var sound = bt.Input[string]("sound").Default("woof")

var (
	hungry = bt.Condition("Hungry", func(d *dog, _ *bt.Call) bool { return d.hungry })
	bark   = bt.Instant("Bark", func(_ *dog, call *bt.Call) bt.Status {
		fmt.Println(sound.Get(call))
		return bt.Success
	}, sound)
)

func ExampleLoad() {
	files := fstest.MapFS{"dog.xml": {Data: []byte(`
		<root BTCPP_format="4">
		  <BehaviorTree ID="Dog">
		    <Sequence>
		      <Hungry/>
		      <Bark sound="feed me"/>
		    </Sequence>
		  </BehaviorTree>
		</root>`)}}
	root, err := btxml.Load(files, "dog.xml", hungry, bark) // or os.DirFS, or an embed.FS
	if err != nil {
		log.Fatal(err)
	}
	tree, err := bt.Build(root, bt.Options{TickRate: 60})
	if err != nil {
		log.Fatal(err)
	}
	var runner bt.Runner[*dog]
	result, err := runner.Tick(tree.NewInstance(1), &dog{hungry: true}, 1)
	fmt.Println(result.Status, err)
	// Output:
	// feed me
	// success <nil>
}

func ExampleLoad_mistake() {
	files := fstest.MapFS{"dog.xml": {Data: []byte(`<root BTCPP_format="4">
		  <BehaviorTree ID="Dog">
		    <Brak/>
		  </BehaviorTree>
		</root>`)}}
	_, err := btxml.Load(files, "dog.xml", hungry, bark)
	fmt.Println(err)
	// Output: dog.xml:3: unknown node "Brak"; did you mean "Bark"?
}
