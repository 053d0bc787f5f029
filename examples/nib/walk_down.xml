<Animation Name="WalkDown" Loop="true" TexturePath="nib.png">
    <Keyframe OffsetX="0" OffsetY="96" SizeX="32" SizeY="32" Time="0.1" PivotX="16" PivotY="26">
        <Event Name="sound" Value="sounds/step.wav"/>
    </Keyframe>
    <Keyframe OffsetX="32" OffsetY="96" SizeX="32" SizeY="32" Time="0.05" PivotX="16" PivotY="26"/>
    <Keyframe OffsetX="64" OffsetY="96" SizeX="32" SizeY="32" Time="0.1" PivotX="16" PivotY="26"/>
    <Keyframe OffsetX="96" OffsetY="96" SizeX="32" SizeY="32" Time="0.1" PivotX="16" PivotY="26">
        <Event Name="sound" Value="sounds/step.wav"/>
    </Keyframe>
    <Keyframe OffsetX="128" OffsetY="96" SizeX="32" SizeY="32" Time="0.05" PivotX="16" PivotY="26"/>
    <Keyframe OffsetX="160" OffsetY="96" SizeX="32" SizeY="32" Time="0.1" PivotX="16" PivotY="26"/>
</Animation>
