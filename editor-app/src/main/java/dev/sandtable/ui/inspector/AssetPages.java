package dev.sandtable.ui.inspector;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.edit.asset.ImportVerbs;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.history.Source;
import dev.sandtable.links.Usages;
import dev.sandtable.survey.Uses;
import dev.sandtable.trigger.Sentences;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Icons;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Subject;
import dev.sandtable.ui.model.Thumbnails;
import dev.sandtable.ui.preview.Preview;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The inspector's pages for files: one file's preview, materials and references, and the import settings of any number. */
record AssetPages(Session session, Thumbnails thumbnails, Forms forms, List<AssetPath> paths) {
    List<Page> pages() {
        List<AssetKind> kinds = paths.stream()
                .map(AssetKind::of)
                .distinct()
                .sorted()
                .filter(kind -> ImportVerbs.schemaOf(kind).isPresent())
                .toList();
        var settings = new Page("Import", paths, () -> settings(kinds));
        if (paths.size() != 1) {
            return List.of(settings);
        }
        AssetPath path = paths.getFirst();
        Optional<Model> model = session.model(path);
        var pages = new ArrayList<Page>();
        pages.add(new Page("File", List.of(path, faults(path)), () -> overview(path, kinds)));
        model.ifPresent(cooked -> pages.add(new Page(
                "Materials", List.of(path, materialNames(cooked)), () -> materials(path, materialNames(cooked)))));
        Usages usages = session.usages().getValue();
        pages.add(new Page(
                "Links",
                List.of(path, types(path), triggers(path), usages.uses(path), usages.usedBy(path)),
                () -> links(path)));
        return pages;
    }

    private List<Node> overview(AssetPath path, List<AssetKind> kinds) {
        var nodes = new ArrayList<Node>();
        faults(path)
                .forEach(fault -> nodes.add(Widgets.styled(
                        Widgets.note(fault.problem().toString()),
                        fault.severity() == Log.Severity.ERROR ? "complaint" : "caution")));
        Preview.of(session, thumbnails.renderer(), path).ifPresent(nodes::add);
        if (!kinds.isEmpty()) {
            nodes.addAll(List.of(
                    Widgets.heading("Import settings"),
                    new ImportForms(forms).importSettings(kinds.getFirst(), paths)));
        }
        if (AssetKind.of(path) == AssetKind.TEXTURE) {
            nodes.add(Widgets.button(
                    "Make a ground type",
                    MaterialDesignT.TEXTURE_BOX,
                    () -> session.typeMaking().makeGround(paths, Source.INSPECTOR)));
        } else if (AssetKind.of(path) == AssetKind.MODEL) {
            nodes.add(Widgets.button(
                    "Make a type",
                    MaterialDesignH.HOME_PLUS_OUTLINE,
                    () -> session.typeMaking().makeType(path, Source.INSPECTOR)));
        } else if (AssetKind.of(path) == AssetKind.SHADER) {
            nodes.add(Widgets.note("A shader. It is compiled whenever it, or a file that it includes, is saved."));
        }
        return nodes;
    }

    private List<Node> settings(List<AssetKind> kinds) {
        var nodes = new ArrayList<Node>(List.of(Widgets.note(
                kinds.isEmpty()
                        ? "These files have no import settings."
                        : "A change applies to each of these files.")));
        for (AssetKind kind : kinds) {
            List<AssetPath> ofKind =
                    paths.stream().filter(path -> AssetKind.of(path) == kind).toList();
            nodes.addAll(List.of(
                    Widgets.heading(Numbers.count(ofKind.size(), kind.name())),
                    new ImportForms(forms).importSettings(kind, ofKind)));
        }
        return nodes;
    }

    private static List<String> materialNames(Model model) {
        return model.materials().stream().map(Material::name).distinct().toList();
    }

    private List<Node> materials(AssetPath path, List<String> names) {
        Button extract = Widgets.button(
                "Extract materials and textures",
                MaterialDesignE.EXPORT,
                () -> session.fromPanel(
                        new ImportVerbs.Extract(path.text()),
                        files -> session.announce(
                                "Extracted " + Numbers.count(((List<?>) files).size(), "texture") + ".")));
        extract.setTooltip(
                Widgets.tip(
                        "Writes the embedded textures beside the model, to be painted, and keeps every material as it is now."));
        var nodes = new ArrayList<Node>(
                List.of(Widgets.note("Changes are kept beside the file, so they outlast a re-export."), extract));
        for (String name : names) {
            Button reset = Widgets.iconButton(
                    "Use this material as the file has it",
                    MaterialDesignR.RESTORE,
                    () -> session.fromPanel(new ImportVerbs.SetFields(
                            List.of(path.text()), Fields.of("materials", Fields.of(name, Json.NULL)))));
            nodes.add(Widgets.styled(
                    new HBox(Widgets.label(name.isEmpty() ? "Unnamed" : name, "strong"), Widgets.spacer(), reset),
                    "row"));
            nodes.add(new ImportForms(forms).material(path, name));
        }
        return nodes;
    }

    private List<Node> links(AssetPath path) {
        Usages usages = session.usages().getValue();
        var nodes = new ArrayList<Node>(List.of(Widgets.heading("Used by")));
        types(path)
                .forEach(type -> nodes.add(link(type.title(), Icons.of(type.kind()), new Subject.Type(type.name()))));
        usages.usedBy(path).forEach(user -> nodes.add(link(user)));
        triggers(path).forEach(use -> nodes.addAll(List.of(UsedBy.title(session, use), Widgets.note(use.sentence()))));
        if (nodes.size() == 1) {
            nodes.add(Widgets.note("Nothing uses this file, so it is left out of the game."));
        }
        nodes.add(Widgets.heading("Uses"));
        usages.uses(path)
                .forEach(used -> nodes.add(
                        usages.files().contains(used)
                                ? link(used)
                                : Widgets.styled(Widgets.note(used + " is missing"), "complaint")));
        if (usages.uses(path).isEmpty()) {
            nodes.add(Widgets.note("No other file."));
        }
        return nodes;
    }

    private Node link(AssetPath file) {
        Button link = link(file.fileName(), Icons.of(AssetKind.of(file)), Subject.Files.of(file));
        link.setTooltip(Widgets.tip(file.text()));
        return link;
    }

    private Button link(String text, Ikon icon, Subject subject) {
        Button link = Widgets.styled(
                Widgets.button(text, icon, () -> session.subject().setValue(subject)), "quiet", "link");
        link.setMinWidth(0);
        return link;
    }

    private List<Finding> faults(AssetPath path) {
        return session.findings().getValue().stream()
                .filter(finding -> List.of(path.text(), path + ".toml")
                        .contains(finding.problem().file()))
                .toList();
    }

    /** In the open level. */
    private List<Uses.Use> triggers(AssetPath path) {
        return Uses.ofFile(
                new Sentences(
                        Vocabulary.of(session.state().getValue().module()),
                        session.document().level()),
                path.text());
    }

    private List<TypeEntry> types(AssetPath path) {
        return session.document().catalog().entries().stream()
                .filter(type -> type.assets().contains(path.text()))
                .toList();
    }
}
