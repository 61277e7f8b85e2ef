package org.bloomscope.view.registry;

import java.util.List;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.bloom.BlockedKind;
import org.bloomscope.core.bloom.CountingKind;
import org.bloomscope.core.bloom.ErasingKind;
import org.bloomscope.core.bloom.PartitionedKind;
import org.bloomscope.core.bloom.ScalableKind;
import org.bloomscope.core.bloom.StandardKind;
import org.bloomscope.core.cuckoo.CuckooKind;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.core.xor.XorKind;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.KindView;
import org.bloomscope.view.bloom.BlockedKindView;
import org.bloomscope.view.bloom.CountingKindView;
import org.bloomscope.view.bloom.ErasingKindView;
import org.bloomscope.view.bloom.PartitionedKindView;
import org.bloomscope.view.bloom.ScalableKindView;
import org.bloomscope.view.bloom.StandardKindView;
import org.bloomscope.view.cuckoo.CuckooKindView;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.xor.XorKindView;

/** The registry of views, with one for each kind in {@link FilterKindRegistry#ALL}. */
public final class KindViews {
    private static final List<KindView> ALL = List.of(
            new StandardKindView(new StandardKind()),
            new ErasingKindView(new ErasingKind()),
            new CountingKindView(new CountingKind()),
            new PartitionedKindView(new PartitionedKind()),
            new BlockedKindView(new BlockedKind()),
            new ScalableKindView(new ScalableKind()),
            new CuckooKindView(new CuckooKind()),
            new XorKindView(new XorKind()));

    private KindViews() {}

    public static KindView of(FilterKind kind) {
        for (KindView view : ALL) {
            if (view.kind().getName().equals(kind.getName())) {
                return view;
            }
        }
        throw new IllegalArgumentException("KindViews.ALL has no KindView for kind " + kind.getName());
    }

    public static FilterMessages getMessages(FilterConfig config) {
        return of(config.kind()).getMessages();
    }

    public static FilterMessages getMessages(PlaybackSnapshot snapshot) {
        return getMessages(snapshot.getState().getConfig());
    }
}
