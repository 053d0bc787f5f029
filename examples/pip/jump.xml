<Animation Name="Jump" Loop="false" TexturePath="pip.png">
    <Keyframe OffsetX="0" OffsetY="96" SizeX="48" SizeY="48" Time="0.1"/>
    <Keyframe OffsetX="48" OffsetY="96" SizeX="48" SizeY="48" Time="0.05"/>
    <Keyframe OffsetX="96" OffsetY="96" SizeX="48" SizeY="48" Time="0.15"/>
    <Keyframe OffsetX="144" OffsetY="96" SizeX="48" SizeY="48" Time="0.2"/>
    <Keyframe OffsetX="192" OffsetY="96" SizeX="48" SizeY="48" Time="0.15"/>
    <Keyframe OffsetX="240" OffsetY="96" SizeX="48" SizeY="48" Time="0.1"/>
</Animation>
