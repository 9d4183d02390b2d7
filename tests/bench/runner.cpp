#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QMap>
#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <functional>

namespace {

/// What a process printed, and the milliseconds that it took to get there.
struct Figures {
    double figure = 0;
    double memory = 0;
    double untilReport = 0;
};

struct Job {
    QString what;
    int size = 0;
    QString game = "fiqhack";
    QString program = "bench_subject";
    QString recording{};
};

Figures runIn(const QString& folder, const Job& job)
{
    QProcess process;
    // A start is timed in a real window where there is a display. The rest times the almanac's own work.
    const bool starts = job.what == u"start" || job.what == u"list";
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (!starts || !environment.contains("DISPLAY")) {
        environment.insert("QT_QPA_PLATFORM", "offscreen");
    }
    process.setProcessEnvironment(environment);
    QElapsedTimer timer;
    timer.start();
    process.start(QCoreApplication::applicationDirPath() + u'/' + job.program,
                  {job.what, folder, QString::number(job.size), job.game, job.recording});
    while (!process.canReadLine() && process.waitForReadyRead(-1)) {
    }
    const double untilReport = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    process.waitForFinished(-1);
    const QByteArrayList line = process.readAll().trimmed().split('\n').last().split(' ');
    if (line.size() != 2) {
        qFatal("%s %s failed: %s", qPrintable(job.program), qPrintable(job.what),
               process.readAllStandardError().data());
    }
    return {line[0].toDouble(), line[1].toDouble(), untilReport};
}

/// Each run gets its own copy of what another process has prepared for it, so that it pays nothing for the making.
Figures run(const Job& job)
{
    static const QTemporaryDir store;
    const QDir prepared(store.filePath(
        QString("%1-%2-%3-%4").arg(job.what, job.game, QFileInfo(job.recording).fileName()).arg(job.size)));
    if (!prepared.exists() && prepared.mkpath(".") && job.program == Job().program) {
        runIn(prepared.path(), {"prepare-" + job.what, job.size, job.game, job.program, job.recording});
    }
    const QTemporaryDir folder;
    std::filesystem::copy(prepared.filesystemPath(), QDir(folder.path()).filesystemPath(),
                          std::filesystem::copy_options::recursive);
    return runIn(folder.path(), job);
}

double median(QList<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

/// Runs pairs of jobs, and prints their medians as a Markdown table.
class Scoreboard
{
public:
    struct Target {
        QString what;
        double ratio = 1;
        double Figures::* figure = &Figures::figure;
    };

    Scoreboard() { std::puts("| What | Measured | Against | Ratio | Target | |\n|---|--:|--:|--:|--:|---|"); }

    /// The two take turns, so that a busy spell falls on both.
    void compare(const Job& measured, const Job& against, int pairs, const QList<Target>& targets)
    {
        QList<std::pair<Figures, Figures>> runs;
        while (runs.size() < pairs) {
            runs.append({run(measured), run(against)});
        }
        for (const Target& target : targets) {
            QList<double> ours;
            QList<double> theirs;
            QList<double> ratios;
            for (const auto& [one, other] : std::as_const(runs)) {
                ours << one.*target.figure;
                theirs << other.*target.figure;
                ratios << ours.last() / theirs.last();
            }
            const char* unit = target.figure == &Figures::memory ? "MiB" : "ms";
            std::printf("| %s | %.4g %s | %.4g %s | %.2f | %g |", qPrintable(target.what), median(ours), unit,
                        median(theirs), unit, median(ratios), target.ratio);
            judge(median(ratios) <= target.ratio);
        }
    }

    void expectNoWaking(const QString& what, const Job& job)
    {
        const double wakes = run(job).figure;
        std::printf("| %s | %g wakes in 3 s | | | 0 |", qPrintable(what), wakes);
        judge(wakes == 0);
    }

    [[nodiscard]] bool allMet() const { return m_allMet; }

private:
    void judge(bool met)
    {
        std::puts(met ? " met |" : " MISSED |");
        std::fflush(stdout);
        m_allMet = m_allMet && met;
    }

    bool m_allMet = true;
};

constexpr int usualEvents = 300;
constexpr int mostEvents = 10'000;
constexpr int megabyte = 1'000'000;

Job bare(const QString& what)
{
    return {.what = what, .program = "bench_bare"};
}

void measureStart(Scoreboard& board, const QString& game)
{
    for (const auto& [events, ratio] : {std::pair{usualEvents, 1.5}, {mostEvents, 3.0}}) {
        const QString label = QString("%1: start with %2 events, ").arg(game).arg(events);
        board.compare({"start", events, game}, bare("start"), events == usualEvents ? 21 : 5,
                      {{label + "time", ratio, &Figures::untilReport}, {label + "memory", ratio, &Figures::memory}});
    }
}

void measureKeys(Scoreboard& board, const QString& game)
{
    for (const QString what : {"append", "turn", "search"}) {
        board.compare({what, mostEvents, game}, {what, usualEvents, game}, 11,
                      {{QString("%1: %2 at 10000 rows").arg(game, what), 1.5}});
    }
}

Job onRecording(const QString& what, const QString& path, int size = 0)
{
    return {.what = what, .size = size, .recording = path};
}

/// Those of the tests, or of the folder that YENDOR_GAMES names.
QFileInfoList wholeGames(const QString& pattern = "*")
{
    return QDir(qEnvironmentVariable("YENDOR_GAMES", YENDOR_TEST_DATA "/whole-games"))
        .entryInfoList({pattern + ".ttyrec*"});
}

void measureRecordings(Scoreboard& board)
{
    const auto againstLibvterm = [&](const QFileInfo& file, double ratio) {
        board.compare(onRecording("recording", file.filePath()), onRecording("libvterm", file.filePath()), 7,
                      {{"Read " + file.baseName(), ratio}});
    };
    for (const QFileInfo& game : wholeGames()) {
        againstLibvterm(game, 5);
    }
    const QString ranger = YENDOR_TEST_DATA "/whole-games/500-reckless-ranger-2.ttyrec.xz";
    board.compare(onRecording("failures", ranger, 30), onRecording("libvterm", ranger), 3,
                  {{"Read a game with 30 failed prayers", 10}});
    const QString events = YENDOR_TEST_DATA "/faults/9000-events.ttyrec.gz";
    const QString shell = YENDOR_TEST_DATA "/faults/scroll-5MB.ttyrec.gz";
    constexpr int tenthOfEvents = 349'702;
    againstLibvterm(QFileInfo(events), 10);
    againstLibvterm(QFileInfo(shell), 10);
    board.compare(onRecording("recording", events), onRecording("recording", events, tenthOfEvents), 3,
                  {{"Ten times the events", 12}});
    board.compare(onRecording("recording", shell), onRecording("recording", wholeGames().first().filePath()), 1,
                  {{"A shell against a game, memory", 1.5, &Figures::memory}});
}

void measurePageKeys(Scoreboard& board)
{
    for (const QString game : {"fiqhack", "3.6.7"}) {
        board.compare({"planner", usualEvents, game}, bare("edit"), 5, {{game + ": a key on the planner", 3}});
    }
    board.compare({"simulator", usualEvents}, bare("edit"), 5, {{"A key on the simulator", 3}});
}

void measureStalls(Scoreboard& board, const QString& game)
{
    constexpr int fullLedger = mostEvents - 100; // the reader stops just short of the limit
    const QList<Job> jobs{{"paste", 16 * megabyte}, {"open", fullLedger}, {"edit", fullLedger},
                          {"timeline", mostEvents}, {"recording"},        {"plan", 500}};
    for (const Job& job : jobs) {
        const QString recording = wholeGames(game == u"fiqhack" ? "fiq*" : "367*").first().filePath();
        board.compare({"stall-" + job.what, job.size, game, job.program, recording}, bare("edit"), 3,
                      {{QString("%1: longest stall, %2").arg(game, job.what), 60}});
    }
}

void measureGrowth(Scoreboard& board, const QString& game)
{
    const QList<Job> jobs{
        {"ledger", usualEvents}, {"timeline", usualEvents}, {"paste", megabyte / 10}, {"file", usualEvents}};
    for (const Job& job : jobs) {
        const QString label = QString("%1: tenfold %2, ").arg(game, job.what);
        board.compare({job.what, 10 * job.size, game}, {job.what, job.size, game}, 5,
                      {{label + "time", 12}, {label + "memory", 12, &Figures::memory}});
    }
}

} // namespace

/// `yendor_bench [WHAT...]`: measures the targets of docs/performance.md, and fails if any is missed. It does no more
/// than start processes, since a child's peak memory begins at its parent's.
int main(int argc, char* argv[]) // NOLINT(bugprone-exception-escape): a crash fails the run, as it should
{
    const QCoreApplication application(argc, argv);
    const auto inEachGame = [](const std::function<void(Scoreboard&, const QString&)>& measure) {
        return [measure](Scoreboard& board) {
            measure(board, "fiqhack");
            measure(board, "3.6.7");
        };
    };
    const QMap<QString, std::function<void(Scoreboard&)>> groups{
        {"start", inEachGame(measureStart)},
        {"keys", inEachGame(measureKeys)},
        {"recording", measureRecordings},
        {"pages", measurePageKeys},
        {"list",
         [](Scoreboard& board) {
             board.compare({"list", 500}, {"list", 1}, 11, {{"Start with 500 games", 1.1, &Figures::untilReport}});
         }},
        {"review",
         [](Scoreboard& board) {
             const QString longest = std::ranges::max(wholeGames(), {}, &QFileInfo::size).filePath();
             board.compare(onRecording("review", longest), onRecording("recording", longest), 5,
                           {{"A review on screen", 2}});
         }},
        {"stall", inEachGame(measureStalls)},
        {"tenfold", inEachGame(measureGrowth)},
        {"alert", inEachGame([](Scoreboard& board, const QString& game) {
             board.compare({"alert", 3000, game}, bare("edit"), 5, {{game + ": alert at 3000 rows", 25}});
         })},
        {"edit", inEachGame([](Scoreboard& board, const QString& game) {
             board.compare({"edit", usualEvents, game}, bare("edit"), 7, {{game + ": edit the first row of 300", 3}});
         })},
        {"play", [](Scoreboard& board) { board.compare({"play"}, {"script"}, 9, {{"A key through play", 1.5}}); }},
        {"sweep", [](Scoreboard& board) { board.compare({"sweep"}, {"simulate"}, 3, {{"Sweep of staff rules", 1}}); }},
        {"idle",
         [](Scoreboard& board) {
             board.expectNoWaking("Idle", {"idle", usualEvents});
             board.expectNoWaking("Following a game that waits", {"waiting", usualEvents});
         }},
    };
    const QStringList named = argc > 1 ? QCoreApplication::arguments().mid(1) : groups.keys();
    if (!std::ranges::all_of(named, [&](const QString& name) { return groups.contains(name); })) {
        std::fprintf(stderr, "What can be measured: %s\n", qPrintable(groups.keys().join(u' ')));
        return EXIT_FAILURE;
    }
    Scoreboard board;
    for (const QString& name : named) {
        groups[name](board);
    }
    return board.allMet() ? EXIT_SUCCESS : EXIT_FAILURE;
}
