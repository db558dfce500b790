<root BTCPP_format="4">
  <BehaviorTree ID="Work">
    <Sequence name="Haul">
      <Fallback name="GetALog">
        <Carrying/>
        <Sequence name="Fell">
          <GoTo name="ToWoods" place="woods"/>
          <Chop msec="2000"/>
        </Sequence>
      </Fallback>
      <GoTo name="ToPile" place="pile" speed="24"/>
      <Stack msec="600"/>
    </Sequence>
  </BehaviorTree>
</root>
