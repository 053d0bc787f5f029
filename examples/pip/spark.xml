<Animation Name="Spark" Loop="false" TexturePath="pip.png">
    <Keyframe OffsetX="0" OffsetY="480" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="24"/>
    <Keyframe OffsetX="48" OffsetY="480" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="24"/>
    <Keyframe OffsetX="96" OffsetY="480" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="24"/>
    <Keyframe OffsetX="144" OffsetY="480" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="24"/>
    <Keyframe OffsetX="192" OffsetY="480" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="24"/>
</Animation>
