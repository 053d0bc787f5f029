<Animation Name="Walk" Loop="true" TexturePath="sheet.png">
    <Keyframe OffsetX="0" OffsetY="0" SizeX="32" SizeY="32" Time="0.1" PivotX="16" PivotY="32">
        <Box Name="hit" X="8" Y="8" Width="16" Height="16"/>
        <Point Name="point" X="16" Y="16"/>
        <Event Name="sound" Value="step"/>
    </Keyframe>
    <Keyframe OffsetX="32" OffsetY="0" SizeX="32" SizeY="32" Time="0.1"/>
    <Keyframe OffsetX="64" OffsetY="0" SizeX="32" SizeY="32" Time="0.1"/>
    <Keyframe OffsetX="96" OffsetY="0" SizeX="32" SizeY="32" Time="0.1"/>
</Animation>
