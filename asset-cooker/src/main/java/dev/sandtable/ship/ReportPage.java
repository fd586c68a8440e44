package dev.sandtable.ship;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** A {@link Report} as a web page with no script. */
final class ReportPage {
    private static final String HEAD = "<!doctype html>\n<meta name=\"generator\" content=\"sandtable package\">\n";
    private static final String STYLE = """
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<style>
:root { color-scheme: light dark }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem }
h1, li, td { overflow-wrap: anywhere }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; padding: .2rem 1rem .2rem 0; border-bottom: 1px solid #8883 }
.size { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
.kind { white-space: nowrap }
.share { width: 60% }
.share div { height: .8rem; min-width: 1px; background: #d9a441; border-radius: 2px }
</style>
""";

    private ReportPage() {}

    static String of(Identity game, Target target, Report report) {
        var page = new StringBuilder(HEAD + STYLE);
        String title = text((game.title() + " " + game.version()).strip());
        page.append("<title>" + title + "</title>\n<h1>" + title + "</h1>\n");
        page.append("<p>For " + target.id() + ". The archive is " + Report.size(report.archiveBytes()) + ", and "
                + Report.size(report.unpackedBytes()) + " unpacked.\n");
        page.append("<p>Levels: " + text(String.join(", ", report.levels()))
                + "\n<h2>What takes the space</h2>\n<table>\n");
        for (Report.Part part : report.parts()) {
            page.append("<tr><td>" + part.name() + "<td class=size>" + Report.size(part.bytes())
                    + "<td class=share><div style=\"width: "
                    + 100 * part.bytes() / report.parts().getFirst().bytes() + "%\"></div>\n");
        }
        page.append(
                "</table>\n<h2>Why each asset is in</h2>\n<table>\n<tr><th>Asset<th>Kind<th class=size>Size<th>Reached from\n");
        for (Report.Asset asset : report.assets()) {
            page.append("<tr><td>" + text(asset.path()) + "<td class=kind>" + asset.kind() + "<td class=size>"
                    + Report.size(asset.bytes()) + "<td>"
                    + text(String.join(" › ", asset.why().subList(0, asset.why().size() - 1))) + "\n");
        }
        page.append("</table>\n<h2>Left out</h2>\n" + (report.leftOut().isEmpty() ? "<p>Nothing.\n" : "") + "<ul>\n");
        report.leftOut().forEach(thing -> page.append("<li>" + text(thing) + "\n"));
        return page.append("</ul>\n").toString();
    }

    static boolean isOurs(Path file) throws IOException {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return HEAD.equals(new String(in.readNBytes(HEAD.length()), UTF_8));
        }
    }

    private static String text(String plain) {
        return plain.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
