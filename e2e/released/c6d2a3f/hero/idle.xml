<Animation Name="Idle" Loop="true" TexturePath="sheet.png">
    <Keyframe OffsetX="0" OffsetY="0" SizeX="32" SizeY="32" Time="0.2"/>
    <Keyframe OffsetX="32" OffsetY="0" SizeX="32" SizeY="32" Time="0.2"/>
</Animation>
