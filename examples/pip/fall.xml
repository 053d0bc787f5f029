<Animation Name="Fall" Loop="true" TexturePath="pip.png">
    <Keyframe OffsetX="192" OffsetY="96" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="0" OffsetY="240" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="48" OffsetY="240" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="96" OffsetY="240" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="144" OffsetY="240" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45"/>
</Animation>
