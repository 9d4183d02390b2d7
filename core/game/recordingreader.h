#pragma once

#include "core/game/othergames.h"
#include "core/piety/ledger/tracker.h"
#include "core/read/facts/variants.h"
#include "core/read/terminal/recording.h"

#include <QCryptographicHash>
#include <QDateTime>

namespace yendor {
class GameReader;
}

namespace yendor::read {

/// Whether a file holds a terminal's output, as against a saved game or copied text.
[[nodiscard]] bool isRecording(const QString& path);

/// Keeps a game up to date with a recording, which may grow, be cut short or be replaced; or with the newest in a
/// folder. It goes on from the furthest bookmark that any game has in it, so nothing is counted twice. Use it from one
/// thread at a time.
class RecordingReader
{
    Q_DECLARE_TR_FUNCTIONS(RecordingReader)

public:
    struct Update {
        /// The one that the recording now shows.
        Game game{};
        /// It names that game in the list, and holds those that the recording turned away from.
        OtherGames others{};
        /// The recording is of a game that is not covered.
        std::optional<Variant> variant{};
        bool showsGame = false;
        /// How much of the recording has been read, unpacked.
        qint64 bytes = 0;
        /// Why the file was not read to its end. What came before is in the game.
        QString problem{};
    };

    /// Gets the fraction that is done, and returns whether to go on.
    using Progress = std::function<bool(double)>;

    /// Places on the way at which to be told what a recording cut there would give.
    struct Moments {
        /// Rising, into the unpacked bytes. Those past the end are not told of.
        QList<qint64> offsets;
        /// The replayer has followed the game's ledger.
        std::function<void(const Update&, piety::Replayer)> take;
    };

    explicit RecordingReader(QString path, OtherGames others = {});

    /// For the next read(), in place of those that the last one left.
    void setOthers(OtherGames others) { m_others = std::move(others); }

    /// The problem with a finished file that shows no game.
    [[nodiscard]] static QString noGameFound();

    /// Whether read() may find anything. It is quick.
    [[nodiscard]] bool hasNews() const;
    /// `game` is the last update's, with whatever the player has changed since.
    [[nodiscard]] Update read(const Game& game, const Progress& progress = {}, const Moments& moments = {});
    /// The one that was last read.
    [[nodiscard]] QString file() const { return m_seen.file; }

private:
    struct Stamp {
        QString file{};
        qint64 size = 0;
        QDateTime changed{};

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    [[nodiscard]] Stamp stamp() const;
    [[nodiscard]] bool continuesIn(const QString& file) const;
    [[nodiscard]] Bookmark furthestOf(QList<Bookmark> bookmarks, const Progress& progress) const;
    void restart(Game& game, const Progress& progress);
    void readOn(GameReader& reader, const Progress& progress, const Moments& moments);
    [[nodiscard]] Update withOpenPass(GameReader& reader) const;
    void feed(QByteArrayView bytes, const Recording::Sink& sink);

    QString m_path;
    Stamp m_seen;
    std::unique_ptr<Recording> m_recording;
    QCryptographicHash m_digest{QCryptographicHash::Sha1};
    QByteArray m_lastBytes;
    /// Of the bookmark from which this read() goes on; empty if it starts the recording.
    QString m_startDigest;
    /// What stopped the reading of the file, and what stopped that of its current game.
    QString m_problem;
    QString m_refusal;
    std::optional<Variant> m_variant;
    OtherGames m_others;
    /// The game without and with the pass of drawing that is still open.
    Game m_settled;
    Game m_shown;
    piety::Replayer m_replayer{Rules::Game};
};

/// An earlier state of a game, brought up to date with a recording of which at least `bytes` were read before. Throws
/// InputError if the recording no longer has them.
[[nodiscard]] Game readAgain(const Game& earlier, const QString& file, qint64 bytes);

} // namespace yendor::read
