<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="PointOut">
  <BehaviorTree ID="PointOut">
    <Parallel name="PointOut" success_count="2">
      <Cry tiles="22"/>
      <Point msec="1500"/>
    </Parallel>
  </BehaviorTree>
</root>
