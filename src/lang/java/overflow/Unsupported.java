// Says why some code cannot be rewritten faithfully.

final class Unsupported extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unsupported(String reason) {
        super(reason);
    }
}
